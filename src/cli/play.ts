import type { SeatConnection } from '../language/seat.ts';
import { Shelf } from '../saves/shelf.ts';
import type { Booking, Lobby, Mode, Porch, SavedNight } from '../ui/lobby/lobby.ts';
import { canAsk } from './ask.ts';
import type { BelongingFlags } from './belongings.ts';

import { Settings } from './settings.ts';

const MOST_OFFERED = 9;

export interface PlayFlags extends BelongingFlags {
  with?: string[];
  mode?: Mode;
  as?: string;
  name?: string;
  seed?: number;
  turns?: number;
  continue?: boolean;
  watch?: boolean;
  offline?: boolean;
  oracle: 'mcp' | 'direct';
  plain?: boolean;
}

function latestUnfinished(shelf: Shelf, scenario: string | undefined): string {
  for (const { id, summary, trouble } of shelf.unfinished()) {
    if (trouble) throw new Error(`${trouble} Other nights can be continued from the title screen.`);
    if (!scenario || summary?.scenario === scenario) return id;
  }
  throw new Error(
    `There is no unfinished night${scenario ? ` of ${scenario}` : ''} to continue. Leave out --continue to start one.`,
  );
}

function savedNights(shelf: Shelf): SavedNight[] {
  const nights: SavedNight[] = [];
  for (const { id, summary, trouble, savedAt } of shelf.unfinished()) {
    if (summary?.state !== 'unplayed' && nights.push({ id, savedAt, trouble, ...summary }) === MOST_OFFERED)
      break;
  }
  return nights;
}

async function playInLines(lobby: Lobby, booked: Booking, json: boolean): Promise<void> {
  const seat = await (booked.save ? lobby.resume(booked.save) : lobby.start(booked));
  const playIt = json ? (await import('../ui/json.ts')).playJson : (await import('../ui/plain.ts')).playPlain;
  await playIt(seat, booked.watch === true);
}

function partWith(seat: SeatConnection): void {
  const { finale, saved } = seat.frame();
  if (!saved)
    console.log(
      'The latest moves could not be saved. "tipsy-gnome --continue" goes back to the last that were.',
    );
  else if (!finale) console.log('Your night is saved. "tipsy-gnome --continue" takes it up again.');
}

export async function play(scenario: string | undefined, flags: PlayFlags): Promise<void> {
  const { mode, name, seed, turns, watch, oracle, json = false, offline = false } = flags;
  const part = flags.as?.toLowerCase();
  // Whoever names a part on the command line has said all that they mean to.
  const guests = flags.with ?? (part || watch || flags.agent ? [] : undefined);
  const settings = new Settings();
  const shelf = new Shelf(settings.home);
  const booked: Booking = flags.continue
    ? {
        save: latestUnfinished(
          shelf,
          scenario && (await import('../content/library.ts')).scenarioIdOf(scenario),
        ),
      }
    : { mode, name, seed, turns, watch, scenario, part, guests };
  // A mistake on the command line is reported before anything is drawn.
  if (booked.scenario ?? booked.part ?? flags.with) (await import('./library.ts')).billingFor(booked);
  const hasBrought = [flags.agent, flags.mcpConfig, flags.grant, flags.allowTool, flags.sayings].some(
    (flag) => flag !== undefined,
  );
  const brought = hasBrought ? await (await import('./belongings.ts')).belongingsFrom(flags) : undefined;

  let seat: SeatConnection | undefined;
  let hasQuit = false;
  function onSeat(opened: SeatConnection): void {
    seat = opened;
    // The player may have quit while the doors were opening.
    if (hasQuit) void opened.close();
  }
  const enter = async (): Promise<Lobby> =>
    (await import('./lobby.ts')).openLobby({
      settings,
      shelf,
      offline,
      oracle,
      brought,
      canAsk: canAsk() && !json,
      onSeat,
    });
  const porch: Porch = {
    usual: () => settings.usual,
    unfinished: () => savedNights(shelf),
    endingsFound: () => settings.endingsFound,
    enter,
  };
  try {
    if (json || flags.plain || !canAsk()) await playInLines(await enter(), booked, json);
    else await (await import('../ui/app.tsx')).playFullScreen(porch, booked);
  } finally {
    hasQuit = true;
    await seat?.close();
    if (seat && !json && !watch) partWith(seat);
  }
  if (seat) shelf.prune();
}
