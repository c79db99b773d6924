import type { SeatConnection } from '../language/seat.ts';
import type { Lobby } from '../ui/lobby/lobby.ts';
import { billingFor, modeOf } from './library.ts';
import { ifWritable, preferencesIn } from './preferences.ts';
import { settingRows } from './setting-rows.ts';
import type { Settings } from './settings.ts';
import { guestCards, storyCards } from './story-cards.ts';
import { tuneV8 } from './tune-v8.ts';
import type { Wiring } from './wiring.ts';

export interface LobbyOptions extends Pick<Wiring, 'shelf' | 'oracle' | 'brought' | 'canAsk'> {
  settings: Settings;
  offline: boolean;
  /** Hears of each night that is opened, so that it can be closed whatever happens. */
  onSeat(seat: SeatConnection): void;
}

export function openLobby({ settings, offline, onSeat, ...wiring }: LobbyOptions): Lobby {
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
    const seat = await open(sessions, { ...wiring, minds: await chooseMinds(settings, offline) });
    seat.subscribe(() => recordEnding(seat));
    onSeat(seat);
    tuneV8();
    return seat;
  }

  return {
    stories: storyCards,
    guests: guestCards,
    settings: {
      list: () => settingRows(settings),
      change: (name, text) => settings.write(name, text),
      test: async () => (await import('./check-model.ts')).checkModel(settings),
    },
    start: (booking) =>
      sitDown(({ openSession }, wiring) => openSession(billingFor(booking), wiring, booking.watch)),
    resume: (id) => sitDown(({ resumeSession }, wiring) => resumeSession(id, wiring)),
    again: (id, seed) => sitDown(({ repeatSession }, wiring) => repeatSession(id, wiring, seed)),
    remember: (booking) =>
      settings.rememberBooking({ ...booking, mode: modeOf(billingFor(booking).scenario) }),
    endingsOf: (scenario) => settings.endingsOf(scenario),
    ...preferencesIn(settings),
  };
}
