import { join } from 'node:path';
import { loadCard, loadPersona, loadSheet } from '../../content/characters.ts';
import { ContentError } from '../../content/content-error.ts';
import { Library } from '../../content/library.ts';
import { putFiles } from '../../content/making/write-files.ts';
import { storyIn } from '../../content/packs/pack-files.ts';
import { storyFileOf } from '../../content/packs/pack-folder.ts';
import { readPackZip } from '../../content/packs/zip.ts';
import { isFolder } from '../../content/read-file.ts';
import { memoised } from '../../engine/cached.ts';
import type { Id } from '../../engine/id.ts';
import type { Card, CharacterSheet, Persona } from '../../stories/character.ts';
import type { Scenario } from '../../stories/scenario.ts';
import { TRIAL_IDS } from '../../stories/trials/rules.ts';
import { trialScenario } from '../../stories/trials/scenario.ts';
import type { Context } from '../context.ts';
import { oneOf } from '../errors.ts';
import { ROOT } from '../installation.ts';

export interface Characters {
  personaIds(): Id[];
  folderOf(id: string): string;
  sheet(id: Id): CharacterSheet;
  card(id: Id): Card;
  persona(id: Id): Persona;
}

/** The characters and scenarios that a run can use. Each is read once. */
export interface Catalogue extends Characters {
  library: Library;
  /** A scenario is named by its id, or by the path of its file or its pack. */
  scenarioFile(name: string): string;
  scenario(name: string): Scenario;
  /** With a story's own before any others. */
  charactersIn(story: Pick<Scenario, 'pack'>): Characters;
}

export function isPath(name: string): boolean {
  return /[/\\]|^\.\.?$|\.(ya?ml|json|zip)$/i.test(name);
}

function charactersOf(library: Library, pack: string | undefined): Characters {
  const personaIds = (): Id[] => [...library.charactersWith(pack).keys()].sort();
  const folderOf = (id: string): string =>
    library.charactersWith(pack).get(oneOf('character', id, personaIds())) as string;
  return {
    personaIds,
    folderOf,
    sheet: memoised((id) => loadSheet(folderOf(id))),
    card: memoised((id) => loadCard(folderOf(id))),
    persona: memoised((id) => loadPersona(folderOf(id), id)),
  };
}

function openCatalogue(context: Context): Catalogue {
  // A user's own character or scenario takes the place of a shipped one with the same id.
  const library = new Library([context.home, ROOT]);
  const charactersIn = memoised((pack: string | undefined) => charactersOf(library, pack));

  const unzipped = memoised((zip: string): string => {
    const { files } = readPackZip(zip);
    const story = storyIn(zip, Object.keys(files));
    const folder = context.standInFor(zip);
    putFiles(folder, files);
    return join(folder, story);
  });

  function scenarioFile(name: string): string {
    const path = context.path(name);
    const files = library.scenarios;
    // A folder that is named bare does not hide the scenario of that id.
    if (isFolder(path) && (isPath(name) || !files.has(name.toLowerCase()))) return storyFileOf(path);
    if (isPath(name)) return /\.zip$/i.test(name) ? unzipped(path) : path;
    return files.get(oneOf('scenario', name, [...files.keys()])) as string;
  }

  /** A trial is named by its id, or as `trial:ID` where a scenario of the user's has that id too. */
  function readScenario(name: string): Scenario {
    const typed = name.toLowerCase();
    const trial = TRIAL_IDS.find(
      (id) => typed === `trial:${id}` || (typed === id && !library.scenarios.has(id)),
    );
    return trial ? trialScenario(trial) : library.loadScenario(scenarioFile(name));
  }

  return {
    ...charactersIn(undefined),
    library,
    scenarioFile,
    scenario: memoised(readScenario),
    charactersIn: ({ pack }) => charactersIn(pack),
  };
}

export const catalogueOf = memoised(openCatalogue, new WeakMap());

/** A file with a mistake in it is left off the menus, and does not take the others with it. */
export function readable<Item>(names: string[], read: (name: string) => Item): Item[] {
  return names.flatMap((name) => {
    try {
      return [read(name)];
    } catch (error) {
      if (error instanceof ContentError) return [];
      throw error;
    }
  });
}
