import { join } from 'node:path';
import type { Recorder } from '../../match/format.ts';
import { MatchStore } from '../../match/store/match-store.ts';
import { Archive } from '../../match/trials/archive.ts';
import { Ledger } from '../../match/trials/ledger.ts';
import { recordingTrial } from '../../match/trials/played.ts';
import type { Context } from '../context.ts';

export function openLedger(context: Context): Ledger {
  const environment = context.env.TIPSY_GNOME_ENVIRONMENT?.trim().toLowerCase() || 'development';
  if (!/^[\w.-]{1,40}$/.test(environment))
    throw new Error('TIPSY_GNOME_ENVIRONMENT must be one short word, such as production or staging.');
  const isProduction = environment === 'production';
  const named = context.env.TIPSY_GNOME_LEDGER?.trim();
  const usual = isProduction ? undefined : join(context.home, 'trials', 'ledger.jsonl');
  return new Ledger({ path: named ? context.path(named) : usual, environment, makesFolder: !isProduction });
}

/** The user's own runs are never cleared away. A host's visitors' are. */
export function archives(context: Context): Record<'own' | 'done' | 'older', Archive> & { open: MatchStore } {
  const folder = (name: string): string => join(context.home, 'trials', name);
  return {
    own: new Archive(folder('runs')),
    done: new Archive(folder('hosted')),
    open: new MatchStore(folder('hosted-open')),
    older: new Archive(folder('hosted-open')),
  };
}

/** For a trial that is about to be played as a night. It throws if the result could not be recorded. */
export function trialRecorder(context: Context, save: string, recorder: Recorder): Recorder {
  const ledger = openLedger(context);
  ledger.check();
  return recordingTrial(recorder, save, archives(context).own, ledger);
}
