import { trialPlotOf } from '../../stories/trials/rules.ts';
import type { Recorder } from '../format.ts';
import type { Archive } from './archive.ts';
import type { Ledger } from './ledger.ts';
import { Run } from './run.ts';

/** For a trial that is played as a night. Its run is stored and entered before the save that ends it, under that save's id. */
export function recordingTrial(
  recorder: Recorder,

  id: string,
  archive: Archive,
  ledger: Ledger,
): Recorder {
  let isEntered = false;
  return {
    begin: (head) => recorder.begin(head),
    add: (entry, vital) => recorder.add(entry, vital),
    flush(summary, world) {
      if (summary.state === 'over' && !isEntered) {
        // It is played again, since a night that was imported has no checkpoints to trace.
        const run = Run.begin(trialPlotOf(world).trial, world.seed, { id });
        for (const { intent } of world.chronicle) run.take(intent);
        const { report } = run;
        archive.write(report);
        ledger.appendOnce(report);
        isEntered = true;
      }
      recorder.flush(summary, world);
    },
  };
}
