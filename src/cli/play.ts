import type { SeatConnection } from '../language/seat.ts';
import type { Booking, Lobby, Mode } from '../ui/lobby/lobby.ts';
import { editFile } from './editor.ts';
import { billingFor, modeOf, storyCards } from './library.ts';
import { settingRows } from './setting-rows.ts';
import { Settings } from './settings.ts';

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
  const settings = new Settings();

  let seat: SeatConnection | undefined;
  async function start(booking: Booking): Promise<SeatConnection> {
    const [{ openSession }, { chooseMinds }] = await Promise.all([
      import('./open-session.ts'),
      import('./minds.ts'),
    ]);
    const minds = await chooseMinds(settings, flags.offline === true);
    seat = await openSession(billingFor(booking), { home: settings.home, minds, oracle });
    return seat;
  }

  const lobby: Lobby = {
    get stories() {
      return storyCards();
    },
    settings: {
      list: () => settingRows(settings),
      change: (setting, text) => settings.write(setting, text),
      test: async () => (await import('./check-model.ts')).checkModel(settings),
    },
    usual: () => settings.usual,
    start(booking) {
      if (!booking.watch)
        settings.rememberBooking({ ...booking, mode: modeOf(billingFor(booking).scenario) });
      return start(booking);
    },
    recordEnding(story, ending) {
      settings.recordEnding(story, ending);
      return settings.endingsOf(story);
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
