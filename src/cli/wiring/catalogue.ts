import { loadCard, loadPersona, loadSheet } from '../../content/characters.ts';
import { ContentError } from '../../content/content-error.ts';
import { Library } from '../../content/library.ts';
import { memoised } from '../../engine/cached.ts';
import type { Id } from '../../engine/id.ts';
import type { Card, CharacterSheet, Persona } from '../../stories/character.ts';
import type { Scenario } from '../../stories/scenario.ts';
import { TRIAL_IDS } from '../../stories/trials/rules.ts';
import { trialScenario } from '../../stories/trials/scenario.ts';
import type { Context } from '../context.ts';
import { oneOf } from '../errors.ts';
import { ROOT } from '../installation.ts';

/** The characters and scenarios that a run can use. Each is read once. */
export interface Catalogue {
  library: Library;
  personaIds(): Id[];
  folderOf(id: string): string;
  /** A scenario is named by its id, or by the path of its file. */
  scenarioFile(name: string): string;
  scenario(name: string): Scenario;
  sheet(id: Id): CharacterSheet;
  card(id: Id): Card;
  persona(id: Id): Persona;
}

function openCatalogue(context: Context): Catalogue {
  // A user's own character or scenario takes the place of a shipped one with the same id.
  const library = new Library([context.home, ROOT]);
  const personaIds = (): Id[] => [...library.characters.keys()].sort();
  const folderOf = (id: string): string =>
    library.characters.get(oneOf('character', id, personaIds())) as string;

  function scenarioFile(name: string): string {
    if (/[/\\]|\.(ya?ml|json)$/i.test(name)) return context.path(name);
    const files = library.scenarios;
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
    library,
    personaIds,
    folderOf,
    scenarioFile,
    scenario: memoised(readScenario),
    sheet: memoised((id) => loadSheet(folderOf(id))),
    card: memoised((id) => loadCard(folderOf(id))),
    persona: memoised((id) => loadPersona(folderOf(id), id)),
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
