import { render } from 'ink';
import { App } from './app.tsx';
import type { Booking, Lobby } from './lobby/lobby.ts';

/** Runs the game on the alternate screen, and leaves the terminal as it was found. */
export async function playFullScreen(lobby: Lobby, booked: Booking): Promise<void> {
  // Without `interactive`, Ink draws nothing wherever CI is set.
  const options = { alternateScreen: true, incrementalRendering: true, interactive: true, maxFps: 60 };
  await render(<App lobby={lobby} booked={booked} />, options).waitUntilExit();
}
