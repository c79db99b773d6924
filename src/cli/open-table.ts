import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { lock } from '../saves/lock.ts';
import { Approvals } from '../session/approvals.ts';
import { openNight } from '../stories/story.ts';
import { TABLE_FILES } from '../table/format.ts';
import type { GuestList } from '../table/guest-list.ts';
import { Minutes, restoreTable } from '../table/minutes.ts';
import { Table } from '../table/table.ts';
import { TableState } from '../table/table-state.ts';
import { assemble } from './assemble.ts';
import { agentIdsIn, persona, personaIds } from './library.ts';
import { castDeadlineMs, type Minds } from './minds.ts';
import { openOracle } from './open-oracle.ts';
import { sharedBilling } from './shared-billing.ts';
import { EMPTY_HANDED } from './wiring.ts';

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
export async function openTable(booking: TableBooking, closers: (() => unknown)[]): Promise<Table> {
  const { folder, scenario, minds, notify } = booking;
  let { seed } = booking;
  const coming = sharedBilling(scenario);
  function deal(): ReturnType<typeof openNight> {
    if (minds.usage) Object.assign(minds.usage, { calls: 0, tokens: 0 });
    return openNight(sharedBilling(scenario, seed === undefined ? undefined : seed++));
  }

  mkdirSync(folder, { recursive: true, mode: 0o700 });
  closers.push(lock(folder, 'This table is being hosted'));
  const path = join(folder, TABLE_FILES.journal);
  const state = restoreTable(path) ?? new TableState({ ...deal(), chairs: {} });
  const { billing } = state.night;
  if (billing.scenario.id !== coming.scenario.id)
    notify(`The night of ${billing.scenario.id} that is under way will be finished first.`);

  const oracle = await openOracle(folder, 'mcp');
  closers.push(() => oracle.close());
  const ids = new Set([...agentIdsIn(billing), ...agentIdsIn(coming)]);
  const personas = personaIds().flatMap((id) => (ids.has(id) ? persona(id) : []));
  const { agents, close } = await assemble(
    { billing: { ...billing, cast: { ...billing.cast, ...coming.cast } }, personas, watch: false },
    {
      stage: () => state.night.world.stage,
      flags: EMPTY_HANDED,
      approvals: new Approvals(false),
      minds,
      tap() {},
      offers: [],
      contexts: {},
    },
  );
  closers.push(close);

  const minutes = new Minutes(state, path);
  minutes.store(true);
  const voices = Object.fromEntries(personas.map(({ id, voice }) => [id, voice]));
  const table = new Table({
    ...booking,
    minutes,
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
