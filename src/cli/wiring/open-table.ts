import { mkdirSync } from 'node:fs';
import { Approvals } from '../../match/agents/approvals.ts';
import { Match } from '../../match/match.ts';
import { lock } from '../../match/store/lock.ts';
import { nightsIn } from '../../match/store/match-store.ts';
import type { GuestList } from '../../match/table/guest-list.ts';
import { Table } from '../../match/table/table.ts';
import { TableRecorder } from '../../match/table/table-store.ts';
import { openNight } from '../../stories/night.ts';
import type { Context } from '../context.ts';
import { assemble } from './assemble.ts';
import { agentIdsIn, personaIn } from './booking.ts';
import { catalogueOf } from './catalogue.ts';
import { castDeadlineMs, type Minds } from './minds.ts';
import { pruneNights } from './nights.ts';
import { openOracle } from './open-oracle.ts';
import { sharedSetup } from './shared-setup.ts';
import { NO_ATTACHMENTS } from './wiring.ts';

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
  function deal(): ReturnType<typeof openNight> {
    if (minds.usage) Object.assign(minds.usage, { calls: 0, tokens: 0 });
    pruneNights(context);
    return openNight(sharedSetup(context, scenario, seed === undefined ? undefined : seed++));
  }

  mkdirSync(folder, { recursive: true, mode: 0o700 });
  closers.push(lock(folder, 'This table is being hosted'));
  const recorder = new TableRecorder(folder, nightsIn(context.home));
  const stored = recorder.takeUp();
  const match = stored
    ? Match.resume(stored, {}, recorder)
    : Match.begin(deal(), { personas: [], driver: 'table' }, recorder);
  match.store();
  await match.stored();
  const { setup } = match.night;
  if (setup.scenario.id !== coming.scenario.id)
    notify(`The night of ${setup.scenario.id} that is under way will be finished first.`);

  const oracle = await openOracle(folder, 'mcp');
  closers.push(() => oracle.close());
  const ids = new Set([...agentIdsIn(setup), ...agentIdsIn(coming)]);
  const personas = [...ids].sort().flatMap((id) => {
    const night = agentIdsIn(coming).includes(id) ? coming : setup;
    const isKnown = catalogueOf(context).charactersIn(night.scenario).personaIds().includes(id);
    return isKnown ? personaIn(context, night, id) : [];
  });
  const { agents, close } = await assemble(
    context,
    { setup: { ...setup, cast: { ...setup.cast, ...coming.cast } }, personas },
    {
      stage: () => match.night.world.stage,
      flags: NO_ATTACHMENTS,
      approvals: new Approvals(false),
      minds,
      tap() {},
      offers: [],
      contexts: {},
    },
  );
  closers.push(close);

  const voices = Object.fromEntries(personas.map((each) => [each.id, each]));
  const table = new Table({
    ...booking,
    match,
    agents,
    oracle,
    voices,
    deal,
    deadlineMs: castDeadlineMs(minds),
    lighting: minds.lighting,
  });
  closers.push(() => table.close());
  return table;
}
