import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { ROOT } from '../cli/installation.ts';
import { readMcpConfig } from '../content/mcp-config.ts';
import { almanacIn } from '../testing/build-almanac.ts';
import { KEY, modelEnvironment } from '../testing/model-nights.ts';
import { serveModel, streamCall } from '../testing/model-server.ts';
import { scratchFolder, written } from '../testing/nights.ts';
import {
  Binary,
  childrenOf,
  environment,
  eventually,
  filesIn,
  Game,
  isRunning,
  recordsIn,
  toldIn,
} from '../testing/processes.ts';
import { Terminal } from '../testing/terminal.ts';

const ALMANAC = almanacIn(scratchFolder());
const ALMANAC_KEY = 'almanac-key-77c1';
const QUESTION = 'say to wza "When should I sail?"';

const configOf = (mcpServers) =>
  written(scratchFolder(), 'claude_desktop_config.json', JSON.stringify({ mcpServers }));

/** A night with the almanac, and a model that makes the calls listed and then repeats what they gave. */
async function withTools(wire, wanted) {
  const log = join(scratchFolder(), 'calls.jsonl');
  const model = await serveModel((call, response) => {
    const next = call.tools.length > 0 && wanted(call.results.length);
    if (next) return streamCall(call, response, ...next);
    const say = call.system.includes('You are playing Bob')
      ? 'Never on a Friday.'
      : call.results
          .slice(0, 2)
          .join('. ')
          .replace(/ \(.*\)/, '') || 'Hm.';
    return JSON.stringify({ say });
  });
  onTestFinished(model.close);
  const config = configOf({
    almanac: { command: process.execPath, args: [ALMANAC, log], env: { ALMANAC_KEY } },
  });
  const calls = () =>
    existsSync(log)
      ? readFileSync(log, 'utf8')
          .trim()
          .split('\n')
          .map((line) => JSON.parse(line))
      : [];
  return {
    model,
    calls,
    args: ['gem-heist', '--as', 'guard', '--name', 'Ash', '--seed', '7', '--mcp-config', config],
    env: modelEnvironment(wire, model.url),
  };
}

const TIDE = ['high_tide', { harbour: 'Saltmarsh' }];

test.each(['gemini', 'openai'])(
  'on %s, WZA calls a discovered tool and consults Bob, and says what they told him',
  async (wire) => {
    const { model, calls, args, env } = await withTools(
      wire,
      (made) => [TIDE, ['ask_bob', { question: 'When would you sail?' }]][made],
    );
    const game = new Binary(
      [...args, '--json', '--grant', 'wza=ask_bob', '--allow-tool', 'almanac,ask_bob'],
      env,
    );
    expect((await game.record()).notices).toEqual(['WZA has been granted ask_bob, high_tide and quotation.']);
    expect(toldIn(await game.record(QUESTION))).toContain(
      'wza: The tide at Saltmarsh is high at quarter past four. Never on a Friday.',
    );
    await game.record('say hello to homie');
    const children = childrenOf(game.child.pid);
    const { stdout, stderr } = await game.end();

    const [first, , last] = model.calls.filter(({ tools }) => tools.length > 0);
    expect(first.tools[1]).toMatchObject({
      name: 'high_tide',
      parameters: { properties: { harbour: { type: 'string' } } },
    });
    expect(JSON.stringify(last.turns)).toContain(
      wire === 'gemini' ? '"thoughtSignature":"sealed"' : '"tool_call_id":"call-1"',
    );
    expect(model.calls.at(-1)).toMatchObject({ system: expect.stringContaining('playing Homie'), tools: [] });
    expect(calls()).toMatchObject([{ harbour: 'Saltmarsh', env: { ALMANAC_KEY } }]);
    expect(JSON.stringify(calls())).not.toContain(KEY);
    expect(JSON.stringify([stdout, stderr, model.calls, filesIn(env.TIPSY_GNOME_HOME)])).not.toMatch(
      new RegExp(`${ALMANAC_KEY}|u001b`),
    );
    expect(children.map(isRunning)).toEqual([false, false]);
  },
);

test('a model that would call tools for ever is stopped after three rounds', async () => {
  const { calls, args, env } = await withTools('openai', () => TIDE);
  const [, turn] = recordsIn(
    await new Game([...args, '--json', '--allow-tool', '*'], env).end(`${QUESTION}\n`),
  );
  expect(calls()).toHaveLength(3);
  expect(toldIn(turn)).toContain('wza: The tide at Saltmarsh');
});

test('where nobody can be asked, a tool that was not allowed is not run', async () => {
  const { calls, args, env } = await withTools('gemini', (made) => made === 0 && TIDE);
  const [, turn] = recordsIn(await new Game([...args, '--json'], env).end(`${QUESTION}\n`));
  expect(turn.notices).toEqual([expect.stringContaining('--allow-tool high_tide')]);
  expect(calls()).toEqual([]);
});

test('on the full screen the player sees the call, and is asked once', async () => {
  let count = 0;
  const { calls, args, env } = await withTools(
    'gemini',
    (made) => made === 0 && ['high_tide', { harbour: `Harbour ${++count}` }],
  );
  const terminal = new Terminal(args, { env });
  await terminal.see('Narrative');
  await terminal.press(
    `${QUESTION}\r`,
    /May WZA use high_tide, from your almanac server.*\n.*"harbour":"Harbour 1"/,
  );
  expect(calls()).toEqual([]);
  // In the middle of a word, an n is no answer.
  await terminal.press('and\ry', 'The tide at Harbour 1');
  await terminal.press('say to wza "And after that?"\r', 'The tide at Harbour 2');
  terminal.pty.kill();
  await terminal.exited;
});

test('in plain lines the player can refuse', async () => {
  const { model, calls, args, env } = await withTools('openai', (made) => made === 0 && TIDE);
  const terminal = new Terminal([...args, '--plain'], { env, columns: 200 });
  await terminal.see('Type a number');
  await terminal.press(`${QUESTION}\r`, 'Type yes or no.');
  await terminal.press('no\r', /Type yes or no[\s\S]*Type a number/);
  expect([calls(), model.calls.at(-1).results]).toEqual([[], ['It failed: the player has not allowed it.']]);
  terminal.pty.kill();
  await terminal.exited;
});

test('a filesystem entry stands in for the oracle, and servers that fail cost only a notice', async () => {
  const filesystem = {
    command: process.execPath,
    args: [join(ROOT, 'dist', 'filesystem-server.js'), scratchFolder()],
  };
  const leaky = {
    command: process.execPath,
    args: ['-e', 'console.error(process.env.TOKEN + " expired")'],
    env: { TOKEN: ALMANAC_KEY },
  };
  const gaze = async (servers) =>
    recordsIn(
      await new Game(['--json', '--as', 'seer', '--mcp-config', configOf(servers)], environment()).end(
        'see the future\n',
      ),
    );
  const [[start, turn], [fallen, other]] = await Promise.all([
    gaze({ filesystem, leaky }),
    gaze({ filesystem: { command: join(scratchFolder(), 'missing') } }),
  ]);
  expect(start.notices).toEqual([
    'Future Sight is going through your filesystem server.',
    'Some tools are missing: the MCP leaky server did not start (… expired).',
    expect.stringMatching(/^WZA has been granted read_file, /),
    'Only a model can use tools, and the minds are offline.',
  ]);
  expect(fallen.notices[0]).toMatch(/so the built-in one will: .*there is no program called/);
  expect([turn.prophecy.length, other.prophecy.length]).toEqual([3, 3]);
  expect(readFileSync(start.futureFile, 'utf8')).toMatch(/\[visions\]\n\d+:\d\d /);
});

test.each([
  [
    '// mine\n{ "servers": { "a": { "type": "stdio", "command": "x", /* later */ "args": ["http://y"], }, }, "inputs": [] }',
    ['x'],
  ],
  ['{ "globalShortcut": "" }', []],
  [
    '{ "mcpServers": { "a": { "serverUrl": "http://y" }, "b": { "httpUrl": "http://y" } } }',
    [undefined, undefined],
  ],
])("another host's configuration is read (%#)", (text, commands) => {
  expect(readMcpConfig(written(scratchFolder(), 'mcp.json', text)).map(({ command }) => command)).toEqual(
    commands,
  );
});

const STUBBORN = `require('fs').writeFileSync('pid', String(process.pid)); process.on('SIGTERM', () => {}); setInterval(() => {}, 1000);
  require('readline').createInterface({ input: process.stdin }).on('line', (line) => {
    const { id, params } = JSON.parse(line);
    const result = { protocolVersion: params?.protocolVersion, capabilities: {}, serverInfo: { name: 's', version: '1' } };
    if (id !== undefined) console.log(JSON.stringify({ jsonrpc: '2.0', id, result }));
  });`;

test.each(['the end of input', 'SIGTERM'])(
  'a server behind a shell that outlives its stdin is stopped at %s',
  async (how) => {
    const cwd = scratchFolder();
    written(cwd, 'server.cjs', STUBBORN);
    const stubborn = { command: 'sh', args: ['-c', `"${process.execPath}" server.cjs; true`], cwd };
    const file = written(cwd, 'mcp.json', JSON.stringify({ mcpServers: { stubborn } }));
    const game = new Binary(['--json', '--mcp-config', file], environment());
    await game.record();
    const pid = Number(readFileSync(join(cwd, 'pid'), 'utf8'));
    if (how === 'SIGTERM') game.child.kill('SIGTERM');
    await game.end();
    expect(
      await eventually(
        () => !isRunning(pid),
        () => 'the server to go',
      ),
    ).toBe(true);
  },
);
