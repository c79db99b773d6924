import { writeFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { environment } from '../src/testing/processes.ts';
import { Terminal } from '../src/testing/terminal.ts';
import { filmOf, type Still, stillOf } from './screen-svg.ts';

// Plays the start of a week in a real pty, for the README. It fails if the game no longer answers as it did.

const SECONDS = { word: 0.2, reading: 1.6 };
/** Long enough for the live reading, or for a die to land. */
const SETTLING_MS = { word: 300, turn: 1800 };

/** What is typed, what must come of it, and for how many seconds that is shown. */
const PLAY: [line: string, answer: string, seconds: number][] = [
  ['I walk with Homie for an hour', 'On to Monday night', 5],
  ['', 'You came for the gem', 4],
  ['Homie, half is yours if you distract Bob', 'On offer', 5],
  ['you drive a hard bargain, but fine, deal', 'Agreed', 4],
  ['WZA, how does tonight end?', 'unless somebody interferes', 7],
];

const terminal = new Terminal(['play', 'week', '--as', 'rogue', '--name', 'Ash', '--seed', '23'], {
  columns: 100,
  rows: 30,
  env: environment({ COLORTERM: 'truecolor' }),
});
const stills: Still[] = [];

async function show(settlingMs: number, seconds: number): Promise<void> {
  await sleep(settlingMs);
  stills.push(stillOf(terminal.emulator, seconds));
}

try {
  await terminal.see('Go back to bed');
  await show(SETTLING_MS.turn, 6);
  for (const [line, answer, seconds] of PLAY) {
    const words = line.match(/\S+ ?/g) ?? [];
    for (const [index, word] of words.entries()) {
      terminal.pty.write(word);
      await show(SETTLING_MS.word, index === words.length - 1 ? SECONDS.reading : SECONDS.word);
    }
    await terminal.press('\r', answer);
    await show(SETTLING_MS.turn, seconds);
  }
  writeFileSync(process.argv[2] ?? 'docs/recording.svg', filmOf(stills, terminal.emulator));
} finally {
  terminal.pty.kill();
}
