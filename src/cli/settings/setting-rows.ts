import type { SettingRow } from '../../ui/lobby/lobby.ts';
import { catalogueOf } from '../wiring/catalogue.ts';
import { SETTINGS, TUNING } from './setting-list.ts';
import { type Settings, settingCalled } from './settings.ts';

export function settingNames({ context }: Settings): string[] {
  return [
    ...Object.keys(SETTINGS),
    ...catalogueOf(context)
      .personaIds()
      .flatMap((id) => Object.keys(TUNING).map((name) => `${id}.${name}`)),
  ];
}

/** A key is never shown, even in part. */
export function shownValue(settings: Settings, name: string): string | undefined {
  const value =
    name === 'provider' ? settings.provider : (settings.read(name) ?? settingCalled(name).choices?.[0]);
  return value === undefined ? undefined : name === 'key' ? 'stored' : String(value);
}

export function settingRows(settings: Settings): SettingRow[] {
  return settingNames(settings).map((name) => {
    const { about, choices } = settingCalled(name);
    const own = name.includes('.') && `For ${name.replace('.', ' alone, in place of the general ')}`;
    return { name, about: own || about, choices, value: shownValue(settings, name), secret: name === 'key' };
  });
}
