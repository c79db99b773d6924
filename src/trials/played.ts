import type { Store } from '../session/parts.ts';
import type { Night } from '../stories/story.ts';
import { trialPlotOf } from '../stories/trials/rules.ts';
import type { Archive } from './archive.ts';
import type { Ledger } from './ledger.ts';
import { Run } from './run.ts';

/** For a trial that is played as a night. Its run is stored and entered before the save that ends it, under that save's id. */
export function recording(
  store: Store,
  { world }: Night,
  id: string,
  archive: Archive,
  ledger: Ledger,
): Store {
  return {
    expectInFuture: (lines) => store.expectInFuture(lines),
    async save(snapshot, entries) {
      if (world.verdicts) {
        const run = new Run(trialPlotOf(world).trial, world.seed, id);
        for (const { intent } of world.chronicle) run.take(intent);
        archive.write(run.stored);
        ledger.appendOnce(run.stored);
      }
      await store.save(snapshot, entries);
    },
  };
}
