import type { SeatConnection } from '../language/seat.ts';
import type { Shelf } from '../saves/shelf.ts';
import type { Lobby } from '../ui/lobby/lobby.ts';
import { editFile } from './editor.ts';
import { billingFor, modeOf, storyCards } from './library.ts';
import type { Wiring } from './open-session.ts';
import { settingRows } from './setting-rows.ts';
import type { Settings } from './settings.ts';
import { tuneV8 } from './tune-v8.ts';

export interface LobbyOptions {
  settings: Settings;
  shelf: Shelf;
  offline: boolean;
  oracle: Wiring['oracle'];
  /** Hears of each night that is opened, so that it can be closed whatever happens. */
  onSeat(seat: SeatConnection): void;
}

/** A full disk must not end a night in play. The night's own save is what tells the player of it. */
function ifWritable(write: () => void): void {
  try {
    write();
  } catch {}
}

export function openLobby({ settings, shelf, offline, oracle, onSeat }: LobbyOptions): Lobby {
  function recordEnding(seat: SeatConnection): void {
    const { finale, busy } = seat.frame();
    if (finale && !busy) ifWritable(() => settings.recordEnding(seat.about.scenario, finale.id));
  }

  async function sitDown(
    open: (sessions: typeof import('./open-session.ts'), wiring: Wiring) => Promise<SeatConnection>,
  ): Promise<SeatConnection> {
    const [sessions, { chooseMinds }] = await Promise.all([
      import('./open-session.ts'),
      import('./minds.ts'),
    ]);
    const seat = await open(sessions, { shelf, oracle, minds: await chooseMinds(settings, offline) });
    seat.subscribe(() => recordEnding(seat));
    onSeat(seat);
    tuneV8();
    return seat;
  }

  return {
    stories: storyCards,
    settings: {
      list: () => settingRows(settings),
      change: (name, text) => settings.write(name, text),
      test: async () => (await import('./check-model.ts')).checkModel(settings),
    },
    start: (booking) =>
      sitDown(({ openSession }, wiring) => openSession(billingFor(booking), wiring, booking.watch)),
    resume: (id) => sitDown(({ resumeSession }, wiring) => resumeSession(id, wiring)),
    remember: (booking) =>
      settings.rememberBooking({ ...booking, mode: modeOf(billingFor(booking).scenario) }),
    endingsOf: (scenario) => settings.endingsOf(scenario),
    preferences: () => ({ motion: settings.get('motion') !== 'reduced', hintsSeen: settings.hintsSeen }),
    noteHint: (id) => ifWritable(() => settings.noteHint(id)),
    editFile,
  };
}
