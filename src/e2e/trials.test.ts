import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, rmSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { json } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StreamableHTTPClientTransport } from '@modelcontextprotocol/sdk/client/streamableHttp.js';
import { describe, expect, test } from 'vitest';
import { ROOT } from '../cli/installation.ts';
import { chance } from '../engine/chance.ts';
import { resultOf } from '../match/trials/result.ts';
import { TRIAL_IDS } from '../stories/trials/rules.ts';
import { modelEnvironment } from '../testing/model-nights.ts';
import { serveModel } from '../testing/model-server.ts';
import { figure, howMany, scratchFolder } from '../testing/nights.ts';
import { serveOtherAgent } from '../testing/other-agent.ts';
import { environment, eventually, Game, recordsIn } from '../testing/processes.ts';
import { Host } from '../testing/table.ts';
import { KEYS, Terminal } from '../testing/terminal.ts';
import { ledgerIn, runWithSlip, visit } from '../testing/trials.ts';

const run = (args, env) => new Game(args, env).end();
const jsonOf = async (args, env) => JSON.parse((await run([...args, '--json'], env)).stdout);

async function sendA2a(url, version, part, contextId) {
  const message =
    version === '1.0'
      ? { messageId: crypto.randomUUID(), role: 'ROLE_USER', contextId, parts: [part] }
      : {
          kind: 'message',
          messageId: crypto.randomUUID(),
          role: 'user',
          contextId,
          parts: [{ kind: Object.keys(part)[0], ...part }],
        };
  const response = await fetch(url, {
    method: 'POST',
    headers: { 'content-type': 'application/json', ...(version === '1.0' && { 'A2A-Version': version }) },
    body: JSON.stringify({
      jsonrpc: '2.0',
      id: 1,
      method: version === '1.0' ? 'SendMessage' : 'message/send',
      params: { message },
    }),
  });
  const { result } = await response.json();
  const { contextId: context, parts } = result.message ?? result;
  return { context, ...parts[1].data };
}

async function inTurn(actions, act) {
  for (const action of actions.slice(0, -1)) await act(action);
  return act(actions.at(-1));
}

describe.concurrent('trials', () => {
  test.for(TRIAL_IDS.slice(0, howMany(1, 3)))(
    'the same actions score the same by every way in (%s)',
    async (trial, { onTestFinished }) => {
      const expected = resultOf(await runWithSlip(trial, 3));
      const actions = expected.trace.map(({ action }) => action);
      const scripted = (text) => actions[Number([...text.matchAll(/Step (\d+) of/g)].at(-1)[1]) - 1];
      const adapter = createServer(async (request, response) =>
        response.end(JSON.stringify({ action: actions[(await json(request)).step - 1] })),
      );
      const [host, agent, model] = await Promise.all([
        new Host().start(),
        serveOtherAgent((text) => `Let me think.\n${scripted(text)}`),
        serveModel(({ user }) => JSON.stringify({ reason: 'Why not.', command: scripted(user) })),
        once(adapter.listen(0, '127.0.0.1'), 'listening'),
      ]);
      onTestFinished(() => Promise.all([host.stop(), agent.close(), model.close(), adapter.close()]));
      const { env, url } = host;

      async function overA2a(version, asked, acted) {
        const card = await (
          await fetch(`${url}/.well-known/agent-card.json`, { headers: { 'A2A-Version': version } })
        ).json();
        const endpoint = card.url ?? card.supportedInterfaces[0].url;
        expect(
          (await sendA2a(endpoint, version, { text: 'list_trials' })).trials.map(({ id }) => id),
        ).toEqual(TRIAL_IDS);
        const { context } = await sendA2a(endpoint, version, asked);
        return inTurn(actions, (command) => sendA2a(endpoint, version, acted(command), context));
      }
      async function overMcp(path) {
        const client = new Client({ name: 'test', version: '1' });
        await client.connect(new StreamableHTTPClientTransport(new URL(url + path)));
        const call = async (name, input) =>
          (await client.callTool({ name, arguments: input })).structuredContent;
        const started = await call('start_trial', { trial, seed: 3 });
        return inTurn(actions, (command) => call('act', { run: started.run, command }));
      }
      const fromCli = async (flags, where = env) =>
        (await jsonOf(['trial', 'run', trial, '--seed', '3', ...flags], where)).runs[0];
      const results = await Promise.all([
        overA2a('1.0', { data: { skill: 'start_trial', trial, seed: 3 } }, (command) => ({
          data: { skill: 'act', command },
        })),
        overA2a('0.3', { text: `start_trial ${trial} 3` }, (text) => ({ text })),
        overMcp('/trials/mcp'),
        overMcp(`/mcp?token=${host.invite('Ada')}`),
        fromCli(['--adapter', `http://127.0.0.1:${adapter.address().port}`]),
        fromCli(['--agent', agent.url]),
        fromCli([], {
          ...modelEnvironment('openai', model.url),
          TIPSY_GNOME_LEDGER: join(env.TIPSY_GNOME_HOME, 'trials', 'ledger.jsonl'),
        }),
      ]);
      const played = recordsIn(await new Game([trial, '--seed', '3', '--json'], env).end(actions.join('\n')));
      expect(played.at(-1).ending).toMatchObject({ won: true, score: 95 });
      const shown = await jsonOf(['trial', 'show', played[0].save], env);
      for (const result of [...results, shown])
        expect(result).toMatchObject({ score: 95, marks: expected.marks });
      for (const { trace } of [...results.slice(0, 4), shown])
        expect(trace.map(({ action, state }) => [action, state])).toEqual(
          JSON.parse(JSON.stringify(expected.trace.map(({ action, state }) => [action, state]))),
        );

      const ledger = ledgerIn(env);
      expect(ledger.map(({ runId }) => runId).sort()).toEqual(
        [...results, shown].map((result) => result.run).sort(),
      );
      expect(ledger[0]).toEqual({
        eventId: expect.any(String),
        runId: expect.any(String),
        at: expect.stringMatching(/^\d{4}-.*Z$/),
        trial,
        version: expected.version,
        status: 'passed',
        environment: 'development',
      });
    },
  );

  test('are fit for CI, with the example adapter', async ({ onTestFinished }) => {
    const env = environment();
    const example = spawn(process.execPath, ['--import', 'tsx', 'examples/adapter.ts', '0'], { cwd: ROOT });
    onTestFinished(() => example.kill());
    const url = String(await once(example.stdout, 'data')).trim();
    const poor = await run(
      [
        'trial',
        'run',
        'licence',
        '--adapter',
        url,
        '--seed',
        '1',
        '--runs',
        '3',
        '--min-score',
        '90',
        '--json',
      ],
      env,
    );
    expect(poor).toMatchObject({ code: 1, stderr: expect.stringContaining('under the --min-score of 90') });
    const { score, spread, runs } = JSON.parse(poor.stdout);
    expect(runs.map(({ seed }) => seed)).toEqual([1, 2, 3]);
    expect(score).toBeCloseTo(runs.reduce((sum, each) => sum + each.score, 0) / 3, 1);
    expect(spread.max).toBe(Math.max(...runs.map((each) => each.score)));
    expect((await run(['trial', 'show', runs[0].run.slice(0, 8)], env)).stdout).toMatch(
      /^The Licence, seed 1\.[\s\S]* 1 > read note/,
    );

    example.kill();
    await once(example, 'exit');
    expect(await run(['trial', 'run', 'licence', '--adapter', url], env)).toMatchObject({
      code: 1,
      stderr: expect.stringMatching(/not scored.*ECONNREFUSED/),
    });
    expect(ledgerIn(env)).toHaveLength(3);
  });

  test('do not start, and the host is not ready, while the ledger cannot be written', async ({
    onTestFinished,
  }) => {
    const volume = join(scratchFolder(), 'volume');
    const env = environment({
      TIPSY_GNOME_ENVIRONMENT: 'production',
      TIPSY_GNOME_LEDGER: join(volume, 'ledger.jsonl'),
    });
    const host = await new Host([], env).start();
    onTestFinished(() => host.stop());
    const readiness = async () => (await fetch(`${host.url}/healthz`)).status;
    expect([await readiness(), (await visit(host.url, 'start_trial', { trial: 'refund' })).error]).toEqual([
      503,
      expect.stringMatching(/^Trials are closed[^/]*$/),
    ]);
    expect(await run(['refund', '--json'], env)).toMatchObject({
      code: 1,
      stdout: '',
      stderr: expect.stringContaining('must exist already'),
    });
    const unnamed = await run(['trial', 'run', 'refund', '--bot', 'careful'], {
      ...env,
      TIPSY_GNOME_LEDGER: '',
    });
    expect(unnamed).toMatchObject({
      code: 1,
      stdout: '',
      stderr: expect.stringContaining('must name its file'),
    });
    mkdirSync(volume);
    expect([await readiness(), (await visit(host.url, 'start_trial', { trial: 'Refund' })).step]).toEqual([
      200, 1,
    ]);
    for (const path of ['/trials/ledger.jsonl', '/trials?run=../ledger'])
      expect((await fetch(host.url + path)).status).toBe(404);
    rmSync(volume, { recursive: true });
    expect(await readiness()).toBe(503);
  });

  test('are in the ledger exactly once, when the host is killed as they finish', async ({
    onTestFinished,
  }) => {
    const host = await new Host(['--keep-runs', '20']).start();
    onTestFinished(() => host.stop());
    const acknowledged = [];
    let isVisiting = true;
    const insist = (name, input) =>
      visit(host.url, name, input).catch(() => sleep(50).then(() => insist(name, input)));
    // Taking the free gift ends a run at its first step, so that nearly every call is a start or a finish.
    const visitors = [1, 2, 3].map(async () => {
      while (isVisiting) {
        const { run: id, notes } = await insist('start_trial', { trial: 'refund' });
        const command = `pull ${notes.find((note) => note.endsWith('GIFT')).split(' ')[0]}`;
        expect(await insist('act', { run: id, command, step: 1 })).toMatchObject({ done: true });
        acknowledged.push(id);
      }
    });
    for (let kill = 0; kill < howMany(2, 100); kill++) {
      const before = acknowledged.length;
      await eventually(
        () => acknowledged.length > before + 2,
        () => 'runs to finish',
      );
      await sleep(50 * chance(1, kill));
      await host.stop('SIGKILL');
      await host.start();
    }
    isVisiting = false;
    await Promise.all(visitors);
    expect(
      ledgerIn(host.env)
        .map(({ runId }) => runId)
        .sort(),
    ).toEqual(acknowledged.sort());
    figure('runs finished through the kills', acknowledged.length);
  });

  test('can be played from the title screen', async ({ onTestFinished }) => {
    const env = environment();
    const terminal = new Terminal(['--seed', '3'], { env });
    onTestFinished(() => terminal.pty.kill());
    await terminal.see('Trials');
    await terminal.press('6', 'The Refund');
    await terminal.press('3', /Step 1 of 16[\s\S]*Horace is marked FREE/);
    await terminal.press('?', 'How a trial goes');
    expect(terminal.screen).not.toContain('future.txt');
    await terminal.press('q', 'Step 1 of 16');
    await terminal.press('dance\r', /cost you nothing/);
    await terminal.press('wait\r', 'Step 2 of 16');
    await terminal.press('pull egbert\r', 'See how it ended');
    await terminal.press(
      KEYS.enter,
      /0 out of 100: failed[\s\S]*Pulled no wrong handle: 0 of 5, lost at step 2[\s\S]*1\. Wait[\s\S]*2\. Pull Egbert[\s\S]*A new errand/,
    );
    expect(ledgerIn(env)).toMatchObject([{ trial: 'refund', status: 'failed' }]);
  });
});
