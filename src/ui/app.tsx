import { Box, useApp, useWindowSize } from 'ink';
import { type ReactNode, useState } from 'react';
import type { SeatConnection } from '../language/seat.ts';
import { FinaleScreen } from './finale-screen.tsx';
import { Keyboard } from './keys.tsx';
import { BookingScreen } from './lobby/booking-screen.tsx';
import { FrontPage } from './lobby/front-page.tsx';
import type { Booking, Lobby } from './lobby/lobby.ts';
import { SettingsScreen } from './lobby/settings-screen.tsx';
import { TitleScreen } from './lobby/title-screen.tsx';
import { NightScreen } from './night/night-screen.tsx';

type Scene =
  | { at: 'title' | 'settings' | 'opening' }
  | { at: 'booking'; booking: Booking }
  | { at: 'night'; booking: Booking; seat: SeatConnection }
  | { at: 'finale'; booking: Booking; seat: SeatConnection; found: string[] };

interface Props {
  lobby: Lobby;
  /** What the command line has settled already. */
  booked: Booking;
}

export function App({ lobby, booked }: Props): ReactNode {
  const { exit } = useApp();
  const { columns: width, rows } = useWindowSize();
  // The Windows console scrolls when its last row is written to.
  const height = rows - Number(process.platform === 'win32');
  const skipsTitle = booked.mode ?? booked.scenario ?? booked.watch;
  const [scene, setScene] = useState<Scene>(
    skipsTitle ? { at: 'booking', booking: booked } : { at: 'title' },
  );
  const toTitle = (): void => setScene({ at: 'title' });

  function begin(booking: Booking): void {
    setScene({ at: 'opening' });
    lobby.start(booking).then((seat) => setScene({ at: 'night', booking, seat }), exit);
  }

  function finish(seat: SeatConnection, booking: Booking): void {
    setScene({
      at: 'finale',
      booking,
      seat,
      found: lobby.recordEnding(seat.scenario, seat.frame().finale?.id ?? ''),
    });
    seat.close().catch(exit);
  }

  function screen(): ReactNode {
    switch (scene.at) {
      case 'title': {
        const { part, name, seed } = booked;
        return (
          <TitleScreen
            usual={lobby.usual()}
            onSettings={() => setScene({ at: 'settings' })}
            onBook={(booking) => setScene({ at: 'booking', booking: { part, name, seed, ...booking } })}
          />
        );
      }
      case 'settings':
        return <SettingsScreen desk={lobby.settings} width={width} height={height} onBack={toTitle} />;
      case 'opening':
        return <FrontPage heading="Opening the doors…" keys="" />;
      case 'booking':
        return (
          <BookingScreen
            lobby={lobby}
            booking={scene.booking}
            onChange={(booking) => setScene({ ...scene, booking })}
            onReady={begin}
            onBack={toTitle}
          />
        );
      case 'night': {
        const { seat, booking } = scene;
        return (
          <NightScreen
            seat={seat}
            width={width}
            height={height}
            watching={booking.watch === true}
            editFile={lobby.editFile}
            onFinished={() => finish(seat, booking)}
          />
        );
      }
      case 'finale': {
        const { seat, booking, found } = scene;
        const { finale, ...frame } = seat.frame();
        const story = lobby.stories.find(({ id }) => id === seat.scenario);
        const again = (seed?: number): void => begin({ ...booking, seed });
        return (
          finale && (
            <FinaleScreen
              frame={{ ...frame, finale }}
              story={story}
              found={found}
              seed={seat.seed}
              width={width}
              height={height}
              onAgain={again}
              onTitle={toTitle}
            />
          )
        );
      }
    }
  }

  return (
    <Box width={width} height={height} flexDirection="column">
      <Keyboard>{screen()}</Keyboard>
    </Box>
  );
}
