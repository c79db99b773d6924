import type { SeatConnection } from '../language/seat.ts';
import type { Booking, Lobby, Mode } from '../ui/lobby/lobby.ts';
import { editFile } from './editor.ts';
import { billingFor, modeOf, storyCards } from './library.ts';
import { chooseMinds } from './minds.ts';
import { homeOf, openSettings } from './settings.ts';

export interface PlayFlags {
  mode?: Mode;
  as?: string;
  name?: string;
  seed?: number;
  watch?: boolean;
  offline?: boolean;
  oracle: 'mcp' | 'direct';
  plain?: boolean;
  json?: boolean;
}

export async function play(scenario: string | undefined, flags: PlayFlags): Promise<void> {
  const { mode, name, seed, watch, oracle } = flags;
  const booked: Booking = {
    mode,
    name,
    seed,
    watch,
    scenario: scenario?.toLowerCase(),
    part: flags.as?.toLowerCase(),
  };
  // A mistake on the command line is reported before anything is drawn.
  if (booked.scenario ?? booked.part) billingFor(booked);
  const settings = openSettings();
  const minds = await chooseMinds(flags.offline === true);

  let seat: SeatConnection | undefined;
  async function start(booking: Booking): Promise<SeatConnection> {
    const { openSession } = await import('./open-session.ts');
    seat = await openSession(billingFor(booking), { home: homeOf(settings), minds, oracle });
    return seat;
  }

  const lobby: Lobby = {
    get stories() {
      return storyCards();
    },
    usual: () => ({ name: settings.get('name'), part: settings.get('calling'), mode: settings.get('mode') }),
    start(booking) {
      const chosen = {
        name: booking.name,
        calling: booking.part,
        mode: modeOf(billingFor(booking).scenario),
      };
      if (!booking.watch) settings.set(JSON.parse(JSON.stringify(chosen)));
      return start(booking);
    },
    recordEnding(story, ending) {
      const endings = settings.get('endings') ?? {};
      const found = [...new Set([...(endings[story] ?? []), ending])];
      settings.set('endings', { ...endings, [story]: found });
      return found;
    },
    editFile,
  };

  try {
    if (flags.json) await (await import('../ui/json.ts')).playJson(await start(booked), watch === true);
    else if (flags.plain || !process.stdin.isTTY || !process.stdout.isTTY)
      await (await import('../ui/plain.ts')).playPlain(await start(booked), watch === true);
    else await (await import('../ui/full-screen.tsx')).playFullScreen(lobby, booked);
  } finally {
    await seat?.close();
  }
}
