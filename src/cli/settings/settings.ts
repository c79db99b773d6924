import type { Tuning } from '../../minds/model/model.ts';
import type { Booking } from '../../ui/lobby/lobby.ts';
import type { Context } from '../context.ts';
import { oneOf } from '../errors.ts';
import { JsonFile } from './json-file.ts';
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

/** The player's settings, and what the game remembers between nights. Keys are in a file of their own. */
export class Settings {
  readonly path: string;
  private readonly store: JsonFile;
  private readonly keys: JsonFile;

  constructor(readonly context: Context) {
    this.store = new JsonFile(context.home, 'config');
    this.keys = new JsonFile(context.home, 'keys');
    this.path = this.store.path;
  }

  /** With none chosen, a Gemini key is choice enough. */
  get provider(): Provider {
    const named = this.context.env.TIPSY_GNOME_PROVIDER;
    if (named) return oneOf('provider', named, PROVIDERS);
    return (
      this.get('provider') ??
      (keyFromEnvironment(this.context, 'gemini') || this.keys.get('gemini.key') ? 'gemini' : 'offline')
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
      return value === undefined || value === null ? undefined : setting.parse(String(value).trim(), name);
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
    if (name === 'hints') store.set('hinted', undefined);
    store.set(path, text === undefined ? undefined : setting.parse(text.trim().normalize(), name));
  }

  get usual(): Booking {
    return {
      name: this.get('name') || undefined,
      part: this.store.get('calling'),
      mode: this.store.get('mode'),
    } as Booking;
  }

  rememberBooking({ name, part, mode }: Booking): void {
    for (const [path, value] of Object.entries({ name, calling: part, mode }))
      if (value) this.store.set(path, value);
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
    this.store.set('hinted', [...new Set([...(this.hintsSeen ?? []), id])]);
  }

  recordEnding(scenario: string, ending: string): void {
    this.store.set(`endings.${scenario}`, [...new Set([...this.endingsOf(scenario), ending])]);
  }

  get secretsFound(): string[] {
    return [this.store.get('secrets') ?? []].flat().map(String);
  }

  recordSecrets(secrets: string[]): void {
    const known = this.secretsFound;
    if (secrets.some((secret) => !known.includes(secret)))
      this.store.set('secrets', [...new Set([...known, ...secrets])]);
  }

  private locate(name: string): { store: JsonFile; path: string; setting: Setting } {
    const setting = settingCalled(name);
    return {
      store: name === 'key' ? this.keys : this.store,
      path: setting.perProvider ? `${this.scope}.${name}` : name,
      setting,
    };
  }
}

export function settingCalled(name: string): Setting {
  const [, tuning] = name.split('.');
  return tuning ? TUNING[tuning as keyof typeof TUNING] : SETTINGS[name as SettingName];
}
