import { dirname } from 'node:path';
import Conf from 'conf';
import type { Mode } from '../ui/lobby/lobby.ts';

export interface Settings {
  name?: string;
  calling?: string;
  mode?: Mode;
  /** By scenario. */
  endings?: Record<string, string[]>;
}

export type SettingsStore = Conf<Settings>;

export function openSettings(): SettingsStore {
  return new Conf<Settings>({
    projectName: 'tipsy-gnome',
    projectSuffix: '',
    cwd: process.env.TIPSY_GNOME_HOME || undefined,
    configFileMode: 0o600,
  });
}

/** Where settings and nights are kept. */
export function homeOf(settings: SettingsStore): string {
  return dirname(settings.path);
}
