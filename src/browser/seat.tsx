import chalk from 'chalk';
import { render } from 'ink';
import { doorAt } from '../protocols/join/host-link.ts';
import { DOZING, JoinedSeat } from '../protocols/join/joined-seat.ts';
import type { Preferences } from '../ui/lobby/lobby.ts';
import { DRAWING, Shell } from '../ui/shell.tsx';
import { TableScreen } from '../ui/table-screen.tsx';
import { dialFromBrowser } from './dial.ts';
import { keepStoryOf, storyBeforeReload } from './reloading.ts';
import { openTerminal } from './terminal.ts';

// `tipsy-gnome join`, in a browser. The host serves it as a file, and is then spoken to as by any other guest.

const TRUE_COLOUR = 3;

function hintsSeen(): string[] {
  return localStorage.getItem('hints')?.split(' ') ?? [];
}

const PREFERENCES: Preferences = {
  preferences: () => ({ motion: !matchMedia('(prefers-reduced-motion)').matches, hintsSeen: hintsSeen() }),
  noteHint: (id) => localStorage.setItem('hints', [...new Set([...hintsSeen(), id])].join(' ')),
  editFile: () => Promise.reject(new Error('A browser has no editor.')),
};

async function play(screen: HTMLElement, onSeated: () => void): Promise<void> {
  const here = new URL(location.href);
  const invitation = { url: doorAt(here), token: here.searchParams.get('token') ?? '' };
  const seat = await JoinedSeat.join(invitation, dialFromBrowser, storyBeforeReload());
  keepStoryOf(seat);
  onSeated();
  chalk.level = TRUE_COLOUR;
  const streams = openTerminal(screen);
  const { unmount, waitUntilExit } = render(
    <Shell>{(size) => <TableScreen seat={seat} preferences={PREFERENCES} {...size} />}</Shell>,
    { ...DRAWING, ...streams, stderr: streams.stdout, patchConsole: false },
  );
  try {
    await Promise.race([waitUntilExit(), seat.ended]);
  } finally {
    unmount();
    await seat.close();
  }
}

const screen = document.getElementById('screen') as HTMLElement;
const notice = document.getElementById('notice') as HTMLElement;
notice.textContent = await play(screen, () => notice.replaceChildren()).then(
  () => DOZING,
  (error: Error) => error.message,
);
screen.remove();
