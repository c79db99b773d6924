import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, expect, test } from 'vitest';
import { childrenOf, environment, eventually, isRunning } from '../testing/processes.ts';
import { KEYS, Terminal } from '../testing/terminal.ts';

let terminal: Terminal;
afterEach(() => terminal.pty.kill());

const clock = () =>
  (/convicts · \d/.exec(terminal.screen) ?? /\d+:\d\d pm|midnight/.exec(terminal.screen))?.[0];
const idle = () => /↑↓ choose · enter do|type anything|See how it ended|enter hurry on/.test(terminal.screen);

/** Gives the same keys each round until the night is over, and then quits from the finale. */
async function playToTheEnd(keys, childCount = 1) {
  await terminal.see('Narrative');
  const children = childrenOf(terminal.pty.pid);
  expect(children).toHaveLength(childCount);
  for (const pane of ['Dice', 'Roster · ⇄ A2A', 'Future Sight · ◇ MCP']) await terminal.see(pane);

  while (!/See how it ended|The End/.test(terminal.screen)) {
    const before = clock();
    terminal.pty.write(keys);
    await eventually(
      () => (clock() !== before && idle()) || terminal.screen.includes('The End'),
      () => `the round after ${before}:\n${terminal.screen}`,
    );
  }
  if (!terminal.screen.includes('The End')) terminal.pty.write(KEYS.enter);
  await terminal.see(/The End: .*\n.*You (won|lost)[\s\S]*What really happened[\s\S]*\d Quit/);
  terminal.pty.write(/(\d) Quit/.exec(terminal.screen)[1]);
  expect(await terminal.exited).toBe(0);
  expect(terminal.restored).toBe(true);
  expect(terminal.screen.trim()).toBe('');
  expect(children.filter(isRunning)).toEqual([]);
}

test('freeform, from the title screen to an ending, and the choices are remembered', async () => {
  const env = environment();
  terminal = new Terminal(['--seed', '7'], { env });
  await terminal.see('Freeform');
  await terminal.press('2', '❯ 1 The Gem Heist');
  await terminal.press(KEYS.enter, 'Who are you tonight?');
  await terminal.press(KEYS.down, '❯ 2 Guard');
  await terminal.press(KEYS.enter, 'what do they call you?');
  await terminal.press('Zoë\r', '☑ Keep the gem safe');
  await terminal.press('see the future\r', /8:10 pm[\s\S]*◇ \d+:\d\d/);
  await terminal.see('type anything');
  await playToTheEnd('wait\r');

  terminal = new Terminal([], { env });
  await terminal.see('Freeform');
  await terminal.press('2', '❯ 1 The Gem Heist');
  await terminal.press(KEYS.enter, '❯ 2 Guard');
  await terminal.press(KEYS.enter, '❯ Zoë');
});

test.each([
  ['1', 'The Wizard and the Gem', 120, 40, 1],
  // It has no Future Sight, and so no MCP child.
  ['2', 'The Mind Reader', 80, 24, 0],
])(
  'scripted story %s, %s, from the title screen to an ending at %ix%i',
  async (key, title, columns, rows, childCount) => {
    terminal = new Terminal(['--seed', '7'], { columns, rows });
    await terminal.see('Scripted');
    await terminal.press('3', title);
    await terminal.press(key, 'Who are you tonight?');
    await terminal.press(KEYS.enter, 'what do they call you?');
    await terminal.press(KEYS.enter, '1. The scene');
    await playToTheEnd(KEYS.enter, childCount);
  },
);

test('watching, from the title screen to an ending', async () => {
  terminal = new Terminal(['--seed', '7']);
  await terminal.see('Watch');
  await terminal.press('7', 'Which story?');
  await terminal.press('2', 'You are watching');
  await playToTheEnd(KEYS.enter);
});

test('one key opens future.txt in the editor, which is given no key, and what is written there binds', async () => {
  const editor = `sh -c 'printf "Bob goes to the attic\\n# key: $OPENAI_API_KEY.\\n" >> "$0"'`;
  const env = environment({
    EDITOR: editor,
    OPENAI_API_KEY: 'sesame',
    TIPSY_GNOME_BASE_URL: 'http://127.0.0.1:9',
    TIPSY_GNOME_PROVIDER: 'offline',
  });
  terminal = new Terminal(['gem-heist', '--as', 'homie', '--seed', '7'], { env });
  await terminal.see('ctrl+o opens future.txt');
  const nights = join(env.TIPSY_GNOME_HOME, 'nights');
  const file = () => readFileSync(join(nights, readdirSync(nights)[0], 'wizard_data', 'future.txt'), 'utf8');
  const written = terminal.output.length;
  terminal.pty.write('\x0f');
  await eventually(
    () => file().includes('# key: .') && terminal.output.slice(written).includes('Narrative'),
    () => 'the editor',
  );
  await terminal.press('wait\r', 'Fate: Bob goes to');
});

test('NO_COLOR turns colour off', async () => {
  terminal = new Terminal(['gem-heist', '--as', 'bob'], { env: environment({ NO_COLOR: '1' }) });
  await terminal.see('Narrative');
  expect(terminal.output).not.toMatch(/\[[34]\d[;m]/);
});
