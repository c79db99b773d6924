import type { SeatConnection } from '../../match/connection.ts';
import type { RewindPoint } from '../../match/history.ts';
import { type MatchStore, nightsIn } from '../../match/store/match-store.ts';
import {
  type Booking,
  type Lobby,
  type Mode,
  openBooked,
  type SavedNight,
  type TitleData,
} from '../../ui/lobby/lobby.ts';
import type { Context } from '../context.ts';
import { UsageError } from '../errors.ts';
import type { AttachmentFlags } from '../wiring/attachments.ts';
import { pruneNights } from '../wiring/nights.ts';

const MOST_OFFERED = 9;

export interface PlayFlags extends AttachmentFlags {
  with?: string[];
  mode?: Mode;
  as?: string;
  name?: string;
  seed?: number;
  turns?: number;
  continue?: boolean;
  rewind?: string;
  watch?: boolean;
  offline?: boolean;
  oracle: 'mcp' | 'direct';
  plain?: boolean;
}

/** A save that cannot be read may be of any story, so it is passed over only for one that is named, and not in silence. */
function latestUnfinished(store: MatchStore, scenario: string | undefined, { warn }: Context): string {
  const troubles: string[] = [];
  for (const { id, summary, trouble } of store.unfinished()) {
    if (trouble) troubles.push(trouble);
    if (trouble && !scenario) break;
    if (!summary || (scenario && summary.scenario !== scenario)) continue;
    for (const each of troubles) warn(each);
    return id;
  }
  if (troubles[0])
    throw new Error(
      `${troubles[0]} Other nights can be continued from the title screen, or by naming their scenario.`,
    );
  throw new Error(
    `There is no unfinished night${scenario ? ` of ${scenario}` : ''} to continue. Leave out --continue to start one.`,
  );
}

function savedNights(store: MatchStore): SavedNight[] {
  const nights: SavedNight[] = [];
  for (const { id, summary, trouble, savedAt } of store.unfinished()) {
    if (summary?.state !== 'unplayed' && nights.push({ id, savedAt, trouble, ...summary }) === MOST_OFFERED)
      break;
  }
  return nights;
}

function latestFinished(store: MatchStore, scenario: string | undefined): string {
  for (const { id, summary } of store.list())
    if (
      summary?.state === 'over' &&
      summary.driver === 'person' &&
      (scenario ?? summary.scenario) === summary.scenario
    )
      return id;
  throw new Error(
    `There is no finished night${scenario ? ` of ${scenario}` : ''} to go back into. In one that is under way, type "undo".`,
  );
}

/** By its time, with or without "pm". */
function roundAt(typed: string, rounds: RewindPoint[]): RewindPoint {
  const wanted = typed
    .toLowerCase()
    .replace(/\s/g, '')
    .replace('.', ':')
    .replace(/^\d+(?=([ap]m)?$)/, '$&:00');
  const found = rounds.find(({ clock }) =>
    [clock.toLowerCase().replace(' ', ''), clock.split(' ')[0]].includes(wanted),
  );
  if (found) return found;
  throw new UsageError(
    `No round of that night began at "${typed}". Choose from: ${rounds.map(({ clock }) => clock).join(', ')}.`,
  );
}

async function playInLines(context: Context, lobby: Lobby, booked: Booking, json: boolean): Promise<void> {
  const stop = new AbortController();
  void context.stopped().then((code) => {
    context.exitCode = code;
    stop.abort();
  });
  const first = await openBooked(lobby, booked);
  const seat = first.frame().week
    ? new (await import('../../match/solo/week-seat.ts')).WeekSeat(first, () =>
        lobby.resume(first.about.save ?? ''),
      )
    : first;
  stop.signal.addEventListener('abort', () => seat.skip());
  const playIt = json
    ? (await import('../../ui/json.ts')).playJson
    : (await import('../../ui/plain.ts')).playPlain;
  await playIt(seat, context.io, { watching: booked.watch === true, stop: stop.signal });
}

function partWith({ print }: Context, seat: SeatConnection): void {
  const { finale, saved, week } = seat.frame();
  if (saved && (!finale || week?.next))
    print(`Your ${week ? 'week' : 'night'} is saved. "tipsy-gnome --continue" takes it up again.`);
}

export async function play(context: Context, scenario: string | undefined, flags: PlayFlags): Promise<void> {
  const { mode, name, seed, turns, watch, oracle, json = false, offline = false } = flags;
  const part = flags.as?.toLowerCase();
  // Whoever names a part on the command line has said all that they mean to.
  const guests = flags.with ?? (part || watch || flags.agent ? [] : undefined);
  const { settings } = context;
  const store = nightsIn(context.home);
  const { rewind: time } = flags;
  const saved = async (latest: typeof latestUnfinished): Promise<string> =>
    latest(store, scenario && (await import('../../content/library.ts')).scenarioIdOf(scenario), context);
  let booked: Booking = { mode, name, seed, turns, watch, scenario, part, guests };
  if (flags.continue) booked = { save: await saved(latestUnfinished) };
  if (time !== undefined)
    booked = { save: await saved(latestFinished), rewind: (rounds) => roundAt(time, rounds) };
  // A mistake on the command line is reported before anything is drawn.
  if (booked.scenario ?? booked.part ?? flags.with)
    (await import('../wiring/booking.ts')).setupFor(context, booked);
  const hasBrought = [flags.agent, flags.mcpConfig, flags.grant, flags.allowTool, flags.sayings].some(
    (flag) => flag !== undefined,
  );
  const brought = hasBrought
    ? await (await import('../wiring/attachments.ts')).attachmentsFrom(context, flags)
    : undefined;

  let seat: SeatConnection | undefined;
  let hasQuit = false;
  function onSeat(opened: SeatConnection): void {
    seat = opened;
    // The player may have quit while the doors were opening.
    if (hasQuit) void opened.close();
  }
  const enter = async (): Promise<Lobby> =>
    (await import('../wiring/lobby.ts')).openLobby({
      context,
      offline,
      oracle,
      brought,
      canAsk: context.canAsk && !json,
      isTyped: !json,
      onSeat,
    });
  const titleData: TitleData = {
    usual: () => settings.usual,
    unfinished: () => savedNights(store),
    endingsFound: () => settings.endingsFound,
    enter,
  };
  try {
    if (json || flags.plain || !context.hasScreen) await playInLines(context, await enter(), booked, json);
    else context.exitCode = await (await import('../../ui/app.tsx')).playFullScreen(titleData, booked);
  } finally {
    hasQuit = true;
    await seat?.close();
    if (seat && !json && !watch) partWith(context, seat);
  }
  if (!seat) return;
  if (!seat.frame().saved)
    throw new Error(
      'The latest moves could not be saved. "tipsy-gnome --continue" goes back to the last that were.',
    );
  pruneNights(context);
}
