import { useApp } from 'ink';
import { type ReactNode, useState } from 'react';
import { isSolitary } from '../language/story-words.ts';
import type { SeatConnection } from '../match/connection.ts';
import { FinaleScreen } from './finale-screen.tsx';
import { BookScreen } from './lobby/book-screen.tsx';
import { BookingScreen } from './lobby/booking-screen.tsx';
import { FrontPage } from './lobby/front-page.tsx';
import { type Booking, type Lobby, openBooked } from './lobby/lobby.ts';
import { SettingsScreen } from './lobby/settings-screen.tsx';
import { TroubleScreen } from './lobby/trouble-screen.tsx';
import { NightScreen } from './night/night-screen.tsx';
import { RewindScreen } from './rewind-screen.tsx';
import type { Size } from './shell.tsx';

/** What the title screen was left for. */
export type Errand = Booking | 'settings' | 'book';

type Scene =
  | { at: 'settings' | 'book' | 'opening' }
  | { at: 'trouble'; message: string }
  | { at: 'booking'; booking: Booking }
  | { at: 'night' | 'finale' | 'rewind'; watching: boolean; seat: SeatConnection };

interface Props {
  lobby: Lobby;
  usual: Booking;
  errand: Errand;
  size: Size;
  onTitle(): void;
}

/** Every screen but the title, and the way from each to the next. */
export function Scenes({ lobby, usual, errand, size, onTitle }: Props): ReactNode {
  const { exit } = useApp();
  const [scene, setScene] = useState<Scene>(
    typeof errand === 'string' ? { at: errand } : { at: 'booking', booking: errand },
  );

  async function sitDown(open: () => Promise<SeatConnection>, watching = false): Promise<void> {
    setScene({ at: 'opening' });
    try {
      setScene({ at: 'night', watching, seat: await open() });
    } catch (error) {
      setScene({ at: 'trouble', message: (error as Error).message });
    }
  }

  function open(booking: Booking): Promise<SeatConnection> {
    if (!booking.save && !booking.watch && booking.kind !== 'trial') lobby.remember(booking);
    return openBooked(lobby, booking);
  }

  /** Takes a week on to its next morning or night. */
  function goOn(seat: SeatConnection, watching: boolean): Promise<void> {
    return sitDown(() => seat.close().then(() => lobby.resume(seat.about.save ?? '')), watching);
  }

  switch (scene.at) {
    case 'settings':
      return <SettingsScreen desk={lobby.settings} {...size} onBack={onTitle} />;
    case 'book':
      return <BookScreen book={lobby.book()} {...size} onBack={onTitle} />;
    case 'opening':
      return <FrontPage heading="Opening the doors…" keys="" />;
    case 'trouble':
      return <TroubleScreen message={scene.message} onBack={onTitle} />;
    case 'booking':
      return (
        <BookingScreen
          lobby={lobby}
          usual={usual}
          booking={scene.booking}
          onChange={(booking) => setScene({ ...scene, booking })}
          onReady={(booking) => sitDown(() => open(booking), booking.watch)}
          onBack={onTitle}
        />
      );
    case 'night': {
      const finish = (): void => {
        if (scene.seat.frame().week?.isMorning) return void goOn(scene.seat, scene.watching);
        setScene({ ...scene, at: 'finale' });
        scene.seat.close().catch(exit);
      };
      return (
        <NightScreen
          seat={scene.seat}
          lobby={lobby}
          {...size}
          watching={scene.watching}
          onFinished={finish}
        />
      );
    }
    case 'rewind':
      return (
        <RewindScreen
          rounds={scene.seat.frame().rounds ?? []}
          {...size}
          onChoose={(round) => sitDown(() => lobby.rewind(scene.seat.about.save ?? '', () => round))}
          onBack={() => setScene({ ...scene, at: 'finale' })}
        />
      );
    case 'finale': {
      const { finale, ...frame } = scene.seat.frame();
      const { scenario, save = '', seed } = scene.seat.about;
      const again = (chosen?: number): Promise<void> =>
        sitDown(() => lobby.again(save, chosen), scene.watching);
      const { week } = frame;
      const outing = isSolitary(frame.view) ? 'errand' : week ? 'week' : 'night';
      const anew = [
        week
          ? {
              label: 'Monday again',
              note: 'a new week, with the secrets that you have learnt',
              choose: () => again(),
            }
          : { label: `A new ${outing}`, choose: () => again() },
        {
          label: `The same ${outing} again`,
          note: `seed ${seed}, knowing what you know now`,
          choose: () => again(seed),
        },
      ];
      const picks = [
        ...(week?.next
          ? [{ label: `On to ${week.next}`, choose: () => goOn(scene.seat, scene.watching) }]
          : anew),
        ...(frame.rounds?.length && !scene.watching
          ? [
              {
                label: 'Turn back the clock',
                note: `to any round of this night${week ? ', or any morning' : ''}`,
                choose: () => setScene({ ...scene, at: 'rewind' }),
              },
            ]
          : []),
        { label: 'Title screen', choose: onTitle },
        { label: 'Quit', choose: () => exit() },
      ];
      return (
        finale && (
          <FinaleScreen
            frame={{ ...frame, finale }}
            found={lobby.endingsOf(week?.next ? week.scenario : scenario)}
            picks={picks}
            {...size}
          />
        )
      );
    }
  }
}
