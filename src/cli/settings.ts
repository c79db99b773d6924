import { dirname } from 'node:path';
import Conf from 'conf';
import { describeFileError } from '../language/file-error.ts';
import type { Tuning } from '../llm/model.ts';
import type { Booking } from '../ui/lobby/lobby.ts';
import { oneOf } from './errors.ts';
import { keyFromEnvironment } from './secrets.ts';
import {
  PROVIDERS,
  type Provider,
  SETTINGS,
  type Setting,
  type SettingName,
  TUNING,
  type ValueOf,
} from './setting-list.ts';

type Store = Conf<Record<string, unknown>>;

function openStore(configName: string): Store {
  const options = {
    projectName: 'tipsy-gnome',
    projectSuffix: '',
    cwd: process.env.TIPSY_GNOME_HOME || undefined,
    configName,
  };
  try {
    return new Conf({ ...options, configFileMode: 0o600, deserialize: parseStore });
  } catch (error) {
    // The parser's own message would quote the file, which may hold a key.
    if (!(error instanceof SyntaxError))
      throw new Error(`The settings could not be opened: ${describeFileError(error)}`);
    const { path } = new Conf({ ...options, deserialize: () => ({}) });
    throw new Error(
      `${path} is damaged: it is not a JSON object. Mend it or delete it; it has been left as it is.`,
    );
  }
}

function parseStore(text: string): Record<string, unknown> {
  const value = JSON.parse(text.trim() || '{}');
  if (value?.constructor !== Object) throw new SyntaxError();
  return value;
}

/** The player's settings, and what the game remembers between nights. Keys are in a file of their own. */
export class Settings {
  private readonly store = openStore('config');
  private readonly keys = openStore('keys');
  readonly path: string = this.store.path;
  /** Where nights are kept too. */
  readonly home: string = dirname(this.path);

  /** With none chosen, a Gemini key is choice enough. */
  get provider(): Provider {
    const named = process.env.TIPSY_GNOME_PROVIDER;
    if (named) return oneOf('provider', named, PROVIDERS);
    return (
      this.get('provider') ??
      (keyFromEnvironment('gemini') || this.keys.has('gemini.key') ? 'gemini' : 'offline')
    );
  }

  /** The provider whose settings are read and written. */
  get scope(): Exclude<Provider, 'offline'> {
    return this.provider === 'openai' ? 'openai' : 'gemini';
  }

  get<Name extends SettingName>(name: Name): ValueOf<Name> | undefined {
    return this.read(name) as ValueOf<Name> | undefined;
  }

  tuningOf(id: string): Tuning {
    return { model: this.read(`${id}.model`), temperature: this.read(`${id}.temperature`) } as Tuning;
  }

  /** Checked again, since the file may have been edited by hand. */
  read(name: string): string | number | undefined {
    const { store, path, setting } = this.locate(name);
    const value = store.get(path);
    try {
      return value === undefined ? undefined : setting.parse(String(value).trim(), name);
    } catch (error) {
      throw new Error(
        `In ${store.path}: ${(error as Error).message} "tipsy-gnome config unset ${name}" clears it.`,
      );
    }
  }

  /** With no text, puts a setting back to its default. */
  write(name: string, text: string | undefined): void {
    const { store, path, setting } = this.locate(name);
    // Whoever touches this wants to see them again, or not at all.
    if (name === 'hints') this.change(store, 'hinted', undefined);
    this.change(store, path, text === undefined ? undefined : setting.parse(text.trim().normalize(), name));
  }

  get usual(): Booking {
    return {
      name: this.get('name'),
      part: this.store.get('calling'),
      mode: this.store.get('mode'),
    } as Booking;
  }

  rememberBooking({ name, part, mode }: Booking): void {
    for (const [path, value] of Object.entries({ name, calling: part, mode }))
      if (value) this.change(this.store, path, value);
  }

  endingsOf(scenario: string): string[] {
    return [this.store.get(`endings.${scenario}`) ?? []].flat() as string[];
  }

  get endingsFound(): number {
    return Object.values(this.store.get('endings') ?? {}).flat().length;
  }

  /** Undefined when hints are turned off. */
  get hintsSeen(): string[] | undefined {
    return this.get('hints') === 'off' ? undefined : ([this.store.get('hinted') ?? []].flat() as string[]);
  }

  noteHint(id: string): void {
    this.change(this.store, 'hinted', [...new Set([...(this.hintsSeen ?? []), id])]);
  }

  recordEnding(scenario: string, ending: string): void {
    this.change(this.store, `endings.${scenario}`, [...new Set([...this.endingsOf(scenario), ending])]);
  }

  private locate(name: string): { store: Store; path: string; setting: Setting } {
    const setting = settingCalled(name);
    return {
      store: name === 'key' ? this.keys : this.store,
      path: setting.perProvider ? `${this.scope}.${name}` : name,
      setting,
    };
  }

  private change(store: Store, path: string, value: unknown): void {
    try {
      if (value === undefined) store.delete(path);
      else if (JSON.stringify(store.get(path)) !== JSON.stringify(value)) store.set(path, value);
    } catch (error) {
      throw new Error(`The settings could not be saved: ${describeFileError(error)}`);
    }
  }
}

export function settingCalled(name: string): Setting {
  const [, tuning] = name.split('.');
  return tuning ? TUNING[tuning as keyof typeof TUNING] : SETTINGS[name as SettingName];
}
