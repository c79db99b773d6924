import type { SeatConnection } from '../../match/connection.ts';
import type { Lobby } from '../../ui/lobby/lobby.ts';
import { ifWritable, preferencesIn } from '../settings/preferences.ts';
import { settingRows } from '../settings/setting-rows.ts';
import { settleHeap, spareMemory, tuneV8 } from '../tune-v8.ts';
import { bookOf } from './book.ts';
import { modeOf, setupFor } from './booking.ts';
import { guestCards, storyCards } from './story-cards.ts';
import type { Wiring } from './wiring.ts';

export interface LobbyOptions extends Pick<Wiring, 'context' | 'oracle' | 'brought' | 'canAsk' | 'isTyped'> {
  offline: boolean;
  /** Hears of each night that is opened, so that it can be closed whatever happens. */
  onSeat(seat: SeatConnection): void;
}

export function openLobby({ offline, onSeat, ...wiring }: LobbyOptions): Lobby {
  const { context } = wiring;
  const { settings } = context;
  function recordEnding(seat: SeatConnection): void {
    const { finale, busy, week, secrets = [] } = seat.frame();
    if (!finale || busy) return;
    ifWritable(() => {
      settings.recordSecrets(secrets);
      if (week?.isMorning) return;
      settings.recordEnding(week?.scenario ?? seat.about.scenario, (finale.week?.night ?? finale).id);
      if (finale.week) settings.recordEnding(seat.about.scenario, finale.id);
    });
  }

  async function sitDown(
    open: (sessions: typeof import('./open-session.ts'), wiring: Wiring) => Promise<SeatConnection>,
  ): Promise<SeatConnection> {
    const [sessions, { chooseMinds }] = await Promise.all([
      import('./open-session.ts'),
      import('./minds.ts'),
    ]);
    spareMemory();
    const seat = await open(sessions, { ...wiring, minds: await chooseMinds(settings, offline) });
    seat.subscribe(() => recordEnding(seat));
    onSeat(seat);
    tuneV8();
    settleHeap();
    return seat;
  }

  return {
    stories: (only) => storyCards(context, only),
    guests: (story) => guestCards(context, story),
    settings: {
      list: () => settingRows(settings),
      change: (name, text) => settings.write(name, text),
      test: async () => (await import('./check-model.ts')).checkModel(settings),
    },
    start: (booking) =>
      sitDown(({ openSession }, wiring) =>
        openSession(setupFor(context, booking), wiring, booking.watch ? 'bot' : 'person'),
      ),
    resume: (id) => sitDown(({ resumeSession }, wiring) => resumeSession(id, wiring)),
    again: (id, seed) => sitDown(({ repeatSession }, wiring) => repeatSession(id, wiring, seed)),
    rewind: (id, choose) => sitDown(({ rewindSession }, wiring) => rewindSession(id, wiring, choose)),
    remember: (booking) =>
      settings.rememberBooking({ ...booking, mode: modeOf(setupFor(context, booking).scenario) }),
    endingsOf: (scenario) => settings.endingsOf(scenario),
    book: () => bookOf(context),
    ...preferencesIn(settings),
  };
}
