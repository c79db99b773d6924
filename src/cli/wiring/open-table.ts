import { mkdirSync } from 'node:fs';
import { foreseeWeek } from '../../match/future/week-sight.ts';
import { Match } from '../../match/match.ts';
import { lock } from '../../match/store/lock.ts';
import { nightsIn } from '../../match/store/match-store.ts';
import type { GuestList } from '../../match/table/guest-list.ts';
import type { Programme } from '../../match/table/table.ts';
import { Table } from '../../match/table/table.ts';
import { TableRecorder } from '../../match/table/table-store.ts';
import type { Night } from '../../stories/night.ts';
import type { Setup } from '../../stories/setup.ts';
import { WEEK } from '../../stories/week/week.ts';
import type { Context } from '../context.ts';
import { castDeadlineMs, type Minds } from './minds.ts';
import { pruneNights } from './nights.ts';
import { weekStage } from './omen.ts';
import { openOracle } from './open-oracle.ts';
import { aidsFor, offlineOpener } from './sayings.ts';
import { setupAfter, sharedSetup } from './shared-setup.ts';
import { TableCast } from './table-cast.ts';

export interface TableBooking {
  folder: string;
  guests: GuestList;
  scenario?: string;
  /** Of the first night that is dealt. Each one after takes the next number. */
  seed?: number;
  roundMs: number;
  minds: Minds;
  notify(notice: string): void;
}

/** Takes up the table in a folder, or lays a new one. Whatever must be stopped afterwards is put on `closers`. */
export async function openTable(
  context: Context,
  booking: TableBooking,
  closers: (() => unknown)[],
): Promise<Table> {
  const { folder, scenario, minds, notify } = booking;
  let { seed } = booking;
  const coming = sharedSetup(context, scenario);
  function fresh(): Setup {
    return sharedSetup(context, scenario, seed === undefined ? undefined : seed++);
  }
  async function deal(setup: Setup): Promise<Night> {
    if (minds.usage) Object.assign(minds.usage, { calls: 0, tokens: 0 });
    pruneNights(context);
    return (await offlineOpener(setup))(setup);
  }

  mkdirSync(folder, { recursive: true, mode: 0o700 });
  closers.push(lock(folder, 'This table is being hosted'));
  const recorder = new TableRecorder(folder, nightsIn(context.home));
  const stored = recorder.takeUp();
  const match = stored
    ? Match.resume(stored, await aidsFor(stored.head.content.setup), recorder)
    : Match.begin(await deal(fresh()), { personas: [], driver: 'table' }, recorder);
  match.store();
  await match.stored();
  const { setup } = match.night;
  if (setup.week ? !coming.week : setup.scenario.id !== coming.scenario.id)
    notify(
      `The ${setup.week ? WEEK : `night of ${setup.scenario.id}`} that is under way will be finished first.`,
    );

  const oracle = await openOracle(folder, 'mcp');
  closers.push(() => oracle.close());
  void oracle.start();
  const cast = new TableCast(context, minds, () => match.night.world.stage);
  closers.push(() => cast.close());
  await cast.fetchFor(setup);

  const programme: Programme = {
    after: (night) => setupAfter(context, night, fresh),
    open: (next) => cast.fetchFor(next).then(() => deal(next)),
    foresee: (week) => foreseeWeek(week, weekStage(context)),
  };
  const table = new Table({
    ...booking,
    match,
    agents: cast,
    oracle,
    voices: cast.voices,
    programme,
    deadlineMs: castDeadlineMs(minds),
    lighting: minds.lighting,
  });
  closers.push(() => table.close());
  return table;
}
