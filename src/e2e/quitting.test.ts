import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, expect, test } from 'vitest';
import { nightsIn } from '../match/store/match-store.ts';
import { modelEnvironment } from '../testing/model-nights.ts';
import { serveModel } from '../testing/model-server.ts';
import { scratchFolder } from '../testing/nights.ts';
import { BIN, childrenOf, environment, eventually, isRunning, stateOf } from '../testing/processes.ts';
import { KEYS, Terminal } from '../testing/terminal.ts';

const ARGS = ['gem-heist', '--as', 'homie', '--seed', '7'];
let terminal: Terminal;
afterEach(() => terminal.pty.kill('SIGKILL'));

const savedClock = (env) => [...nightsIn(env.TIPSY_GNOME_HOME).list()].map(({ summary }) => summary.clock);

async function playOneRound(env) {
  terminal = new Terminal(ARGS, { env });
  await terminal.see('Narrative');
  await terminal.press('wait\r', '8:10 pm');
  return [terminal.pty.pid, ...childrenOf(terminal.pty.pid)];
}

/** Makes the game throw, from outside any of its own code, when it is sent SIGURG. */
function crashable() {
  const file = join(scratchFolder(), 'crash.cjs');
  writeFileSync(file, "process.on('SIGURG', () => { throw new Error('the ceiling fell in'); });");
  return { NODE_OPTIONS: `--require ${file}` };
}

test.each([
  ['Ctrl+C', () => terminal.pty.write('\x03'), 0, /^$/],
  ['SIGTERM', () => terminal.pty.kill('SIGTERM'), 143, /^$/],
  ['SIGHUP', () => terminal.pty.kill('SIGHUP'), 129, /^$/],
  ['a crash', () => terminal.pty.kill('SIGURG'), 1, /^tipsy-gnome: the ceiling fell in$/],
])('%s restores the terminal, keeps the night and leaves no child', async (_way, stop, code, complaint) => {
  const env = environment({ CI: 'true', ...crashable() });
  const processes = await playOneRound(env);
  stop();
  expect(await terminal.exited).toBe(code);
  expect(terminal.restored).toBe(true);
  const [farewell, ...rest] = terminal.screen.trim().split('\n');
  expect([farewell, rest.join('\n')]).toEqual([
    expect.stringContaining('Your night is saved'),
    expect.stringMatching(complaint),
  ]);
  expect([processes.filter(isRunning), savedClock(env)]).toEqual([[], ['8:10 pm']]);
});

test('Ctrl+C while the doors are opening leaves nothing running', async () => {
  terminal = new Terminal(ARGS);
  await eventually(
    () => childrenOf(terminal.pty.pid).length > 0,
    () => 'the MCP child',
  );
  terminal.pty.write('\x03');
  expect([await terminal.exited, terminal.restored]).toEqual([0, true]);
});

test('a closed terminal keeps the night, which continues from the title', async () => {
  const env = environment();
  const processes = await playOneRound(env);
  terminal.pty.destroy();
  await eventually(
    () => !processes.some(isRunning),
    () => 'the game and its child to go',
  );

  terminal = new Terminal([], { env });
  await terminal.see(/❯ 1 Continue +The Gem Heist: Homie, at 8:10 pm/);
  await terminal.press(KEYS.enter, /8:10 pm[\s\S]*› Wait/);
});

test('Ctrl+C while a model is stalling does not wait for it, and the round is kept', async () => {
  const server = await serveModel(({ fields }) => (fields.move ? undefined : '{"say": "Come in."}'));
  const env = modelEnvironment('openai', server.url, { deadline: 600 });
  terminal = new Terminal(ARGS, { env });
  await terminal.see('Come in.');
  await terminal.press('wait\r', 'thinking…');
  terminal.pty.write('\x03');
  expect([await terminal.exited, terminal.restored, savedClock(env)]).toEqual([0, true, ['8:10 pm']]);
  server.close();
});

test('Ctrl+Z gives the shell its terminal back, and fg redraws the night at the new size', async () => {
  terminal = new Terminal([], { command: ['sh', '-i'], env: environment({ PS1: 'shell> ' }) });
  await terminal.see('shell>');
  await terminal.press(`'${process.execPath}' '${BIN}' ${ARGS.join(' ')}\r`, 'Narrative');
  const [game] = childrenOf(terminal.pty.pid);
  await terminal.press('\x1a', /Stopped[\s\S]*shell>/);
  expect([stateOf(game)[0], terminal.restored]).toEqual(['T', true]);
  await terminal.press('echo back $((6 * 7))\r', 'back 42');
  terminal.resize(100, 30);
  await terminal.press('fg\r', /^╭.{98}╮$/m);
  await terminal.press('wait\r', '8:10 pm');
  await terminal.press('\x03', /Your night is saved[\s\S]*shell>/);
});

test('a damaged save says so from the title, and is left as it is', async () => {
  const env = environment();
  await playOneRound(env);
  terminal.pty.write('\x03');
  await terminal.exited;
  const store = nightsIn(env.TIPSY_GNOME_HOME);
  const file = join(store.folderOf([...store.list()][0].id), 'night.json');
  writeFileSync(file, '{"format":1,');
  terminal = new Terminal([], { env });
  await terminal.see('A save that cannot be opened');
  await terminal.press(KEYS.enter, 'is damaged');
  await terminal.press(KEYS.enter, 'Freeform');
  expect(readFileSync(file, 'utf8')).toBe('{"format":1,');
});
