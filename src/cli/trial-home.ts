import { join, resolve } from 'node:path';
import type { Store } from '../session/parts.ts';
import type { Night } from '../stories/story.ts';
import { Archive } from '../trials/archive.ts';
import { Ledger } from '../trials/ledger.ts';
import { recording } from '../trials/played.ts';
import { homeFolder } from './installation.ts';

export function openLedger(): Ledger {
  const environment = process.env.TIPSY_GNOME_ENVIRONMENT?.trim().toLowerCase() || 'development';
  if (!/^[\w.-]{1,40}$/.test(environment))
    throw new Error('TIPSY_GNOME_ENVIRONMENT must be one short word, such as production or staging.');
  const isProduction = environment === 'production';
  const named = process.env.TIPSY_GNOME_LEDGER?.trim();
  const usual = isProduction ? undefined : join(homeFolder(), 'trials', 'ledger.jsonl');
  return new Ledger({ path: named ? resolve(named) : usual, environment, makesFolder: !isProduction });
}

/** The user's own runs are never cleared away. A host's visitors' are. */
export function archives(): Record<'own' | 'done' | 'open', Archive> {
  const folder = (name: string): Archive => new Archive(join(homeFolder(), 'trials', name));
  return { own: folder('runs'), done: folder('hosted'), open: folder('hosted-open') };
}

/** For a trial that is about to be played as a night. It throws if the result could not be recorded. */
export function recorderFor(save: string): (store: Store, night: Night) => Store {
  const ledger = openLedger();
  ledger.check();
  return (store, night) => recording(store, night, save, archives().own, ledger);
}
