import { basename, dirname, join, resolve } from 'node:path';
import { NARRATOR } from '../engine/events.ts';
import type { Id } from '../engine/id.ts';
import { idFrom } from '../language/naming.ts';
import { suggestion } from '../language/suggest.ts';
import { type Scenario, type ScenarioFile, scenarioFileSchema } from '../stories/scenario.ts';
import { extended, type SettingFile, settingSchema, settingShape } from '../stories/setting.ts';
import { without } from '../stories/without.ts';
import { readDocument } from './document.ts';
import { filesIn, isFolder, YAML_NAME } from './read-file.ts';
import { reviewScenario, reviewSetting, unknownItems } from './scenario-review.ts';

const ID_NAME = /^([a-z][\w-]{0,39})$/i;

/** Where several folders have the same id, the first has it. */
function merged(folders: string[], pattern: RegExp): Map<string, string> {
  return new Map(folders.toReversed().flatMap((folder) => [...filesIn(folder, pattern)]));
}

export function scenarioIdOf(file: string): Id {
  return idFrom(basename(file).replace(/\.\w+$/, '')) ?? 'scenario';
}

export function loadSetting(file: string): SettingFile {
  return readDocument(file, settingSchema, { review: (setting) => reviewSetting(setting) });
}

/** The folder that a scenario shares with its own characters. */
function folderBeside(file: string): string {
  const folder = dirname(file);
  return basename(folder).toLowerCase() === 'scenarios' ? dirname(folder) : folder;
}

function charactersUnder(roots: string[]): Map<Id, string> {
  const folders = roots.flatMap((root) => [...filesIn(root, /^(characters)$/i).values()]);
  return new Map([...merged(folders, ID_NAME)].filter(([, path]) => isFolder(path)));
}

/** The characters and scenarios under some roots, each of which may have `characters/`, `scenarios/` and `packs/`. */
export class Library {
  constructor(private readonly roots: string[]) {}

  /** The folder of each character, and of the tavern. A pack's own never take the place of anybody else outside its story. */
  get characters(): Map<Id, string> {
    return charactersUnder([...this.roots, ...this.packs.values()]);
  }

  /** The folder of each pack that is installed. */
  get packs(): Map<Id, string> {
    return new Map([...merged(this.folders('packs'), ID_NAME)].filter(([, path]) => isFolder(path)));
  }

  /** The file of each scenario. */
  get scenarios(): Map<Id, string> {
    const { packs } = this;
    const folders = this.roots.flatMap((root) => [
      join(root, 'scenarios'),
      ...[...packs.values()].flatMap((pack) =>
        pack.startsWith(root) ? [pack, join(pack, 'scenarios')] : [],
      ),
    ]);
    return new Map([...merged(folders, YAML_NAME).values()].map((file) => [scenarioIdOf(file), file]));
  }

  /** The folder of the pack that a scenario is in, unless it is one of the library's own. */
  packOf(file: string): string | undefined {
    const folder = folderBeside(file);
    return this.roots.some((root) => resolve(root) === resolve(folder)) ? undefined : folder;
  }

  charactersWith(pack: string | undefined): Map<Id, string> {
    return new Map([...this.characters, ...charactersUnder(pack ? [pack] : [])]);
  }

  /** A setting is looked for beside its scenario, and then in the library. */
  settingsFor(file: string): Map<string, string> {
    return merged(
      [dirname(file), folderBeside(file), ...this.folders('scenarios')].flatMap((folder) => [
        ...filesIn(folder, /^(settings)$/i).values(),
      ]),
      YAML_NAME,
    );
  }

  /** A scenario as it is written, with no setting mixed in. */
  readScenario(file: string): ScenarioFile {
    const settings = this.settingsFor(file);
    return readDocument(file, scenarioFileSchema, {
      against: [...settings.values()],
      review: (scenario) => {
        const { setting: name } = scenario;
        const settingFile = typeof name === 'string' ? settings.get(name) : undefined;
        if (name !== undefined && !settingFile) {
          const message = `there is no setting called "${name}". ${suggestion(String(name), [...settings.keys()])}`;
          return typeof name === 'string' ? [{ path: ['setting'], message }] : [];
        }
        const whole = settingFile ? loadSetting(settingFile) : {};
        const left = Array.isArray(scenario.without) ? scenario.without : [];
        const characters = [...this.charactersWith(this.packOf(file)).keys()].filter((id) => id !== NARRATOR);
        return [...unknownItems(left, whole), ...reviewScenario(scenario, without(whole, left), characters)];
      },
    });
  }

  loadScenario(file: string): Scenario {
    const written = this.readScenario(file);
    const settingFile = written.setting && this.settingsFor(file).get(written.setting);
    const shared = without(
      settingFile ? loadSetting(settingFile) : {},
      written.without ?? [],
      written.unspoken,
    );
    const own = Object.entries(written).filter(([field]) => !(field in settingShape));
    return {
      ...(Object.fromEntries(own) as ScenarioFile),
      id: scenarioIdOf(file),
      pack: this.packOf(file),
      opensAt: written.opensAt ?? shared.opensAt ?? '20:00',
      minutesPerRound: written.minutesPerRound ?? shared.minutesPerRound ?? 10,
      setting: extended(shared, written),
    };
  }

  private folders(name: string): string[] {
    return this.roots.map((root) => join(root, name));
  }
}
