import { setTimeout as sleep } from 'node:timers/promises';
import { Box, Text, useApp, useInput, useStdout, useWindowSize } from 'ink';
import type { ReactNode } from 'react';
import { Keyboard } from './keys.tsx';
import { SMALLEST } from './rows.ts';

const CLEAR_SCREEN = '\x1b[2J\x1b[H';

/** Without `interactive`, Ink draws nothing wherever CI is set. */
export const DRAWING = { alternateScreen: true, incrementalRendering: true, interactive: true, maxFps: 120 };

export interface Size {
  width: number;
  height: number;
}

/** In raw mode Ctrl+Z is only a key, so the whole job is stopped by hand: npx may be waiting on this process. */
async function stopJob(): Promise<void> {
  process.kill(0, 'SIGTSTP');
  // The signal takes a moment to land. Where there is no job control it is ignored, so SIGCONT cannot be waited for.
  await sleep(100);
  // The window may have been resized meanwhile.
  process.kill(process.pid, 'SIGWINCH');
}

/** What every screen stands in: the window, the keyboard and job control. */
export function Shell({ children }: { children(size: Size): ReactNode }): ReactNode {
  const { exit, suspendTerminal } = useApp();
  const { columns, rows } = useWindowSize();
  const { write } = useStdout();
  const isWindows = process.platform === 'win32';
  const hasJobControl = !isWindows && !('browser' in process);
  useInput((input, { ctrl }) => {
    if (ctrl && input === 'z' && hasJobControl) suspendTerminal(stopJob).catch(exit);
    // Ink draws its frame again after anything that is written through it.
    if (ctrl && input === 'l') write(CLEAR_SCREEN);
  });
  // The Windows console scrolls when its last row is written to.
  const height = rows - Number(isWindows);
  const cramped = columns < SMALLEST.width || rows < SMALLEST.height;
  const size = cramped ? SMALLEST : { width: columns, height };
  return (
    <Box width={columns} height={height} flexDirection="column" overflowY={cramped ? 'hidden' : 'visible'}>
      {cramped && (
        <Text>
          The Tipsy Gnome needs {SMALLEST.width}x{SMALLEST.height}, and this window is {columns}x{rows}. Make
          it larger, or quit with ctrl+c and use --plain.
        </Text>
      )}
      {/* Hidden and not unmounted, so that a half-typed line is still there afterwards. */}
      <Box display={cramped ? 'none' : 'flex'} flexDirection="column" flexGrow={1}>
        <Keyboard muted={cramped}>{children(size)}</Keyboard>
      </Box>
    </Box>
  );
}
