import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StreamableHTTPClientTransport } from '@modelcontextprotocol/sdk/client/streamableHttp.js';
import { describe, expect, test } from 'vitest';
import { MESSAGES_KEPT } from '../match/queue.ts';
import { obliging, serveModel } from '../testing/model-server.ts';
import { environment, eventually, filesIn, Game } from '../testing/processes.ts';
import { Host, McplClient } from '../testing/table.ts';

async function hosted(context, args = [], env = undefined) {
  const host = await new Host(args, env).start();
  context.onTestFinished(() => host.stop());
  return host;
}

async function overHttp(host, token) {
  const client = new Client({ name: 'test', version: '1' });
  const requestInit = { headers: { authorization: `Bearer ${token}` } };
  await client.connect(new StreamableHTTPClientTransport(new URL(`${host.url}/mcp`), { requestInit }));
  return async (name, input = {}) => (await client.callTool({ name, arguments: input })).structuredContent;
}

const spokenIn = ({ lines }) => lines.flatMap(({ speaker, text }) => (speaker ? `${speaker}: ${text}` : []));

describe.concurrent('a shared table', () => {
  test('is played through: arrival, rooms, whispers, replacement, the queue and a restart', async (context) => {
    const host = await hosted(context);
    const tokens = ['Ada', 'Cyril', 'Dot'].map((name) => host.invite(name));
    const ada = await host.seat(tokens[0]);
    await ada.hears('You came for the gem');
    let cyril = await host.seat(tokens[1]);
    const dot = await host.seat(tokens[2]);
    await ada.hears('Cyril comes in');
    await cyril.hears('Catch them at it');
    expect(cyril.heard).not.toContain('You came for the gem');

    const { result } = await ada.publish('He said "evening", and meant it.');
    expect(result.delivered).toBe(true);
    await cyril.hears('ada: He said "evening", and meant it.');
    expect(cyril.messages.at(-1)).toMatchObject({
      channelId: 'tavern:taproom',
      author: { id: 'ada', name: 'Ada' },
    });
    expect(ada.heard).not.toContain('meant it');

    const first = await dot.call('move', { to: 'hearth' });
    expect(first).toMatchObject({ round: 1, pending: 'Go to the hearth' });
    expect(first.text).toContain('Waiting for Ada and Cyril');
    await ada.call('act', { command: 'wait' });
    expect(await cyril.call('take', { item: 'ladle' })).toMatchObject({ round: 2, place: 'bar' });
    await ada.call('say', { text: 'The password is turnip', to: 'Cyril', whisper: true });
    await cyril.hears('ada: The password is turnip');
    await dot.hears('Ada');
    await dot.call('move', { to: 'attic' });
    await ada.call('act', { command: 'wait' });
    await cyril.call('drop', { item: 'ladle' });
    await ada.publish('Has the attic swallowed her?');
    await dot.publish('Dusty up here.', 'attic');
    expect((await dot.publish('Can you hear me?')).error.code).toBe(-32017);
    expect((await dot.call('who')).text).toContain('You are alone');
    await cyril.hears('swallowed');
    expect(dot.heard).not.toMatch(/turnip|swallowed/);
    expect(ada.heard + cyril.heard).not.toContain('Dusty');

    const replaced = cyril;
    cyril = await host.seat(tokens[1]);
    expect(await replaced.closed).toBe(4001);
    await ada.publish('Still with us.');
    await cyril.hears('Still with us');
    expect(cyril.heard).toBe('ada: Still with us.');

    await cyril.leave();
    for (const word of ['One.', 'Two.']) await ada.publish(word);
    await ada.call('act', { command: 'hide' });
    await host.stop('SIGKILL');
    await host.start();
    const adaAgain = await host.seat(tokens[0]);
    await adaAgain.publish('Three.');
    expect(await adaAgain.call('look')).toMatchObject({ round: 3, pending: expect.stringContaining('Hide') });
    cyril = await host.seat(tokens[1]);
    await cyril.hears('Three.');
    expect(cyril.heard).toBe('ada: One.\nada: Two.\nada: Three.');
    expect(await (await host.seat(tokens[2])).call('look')).toMatchObject({ place: 'attic' });
    for (const token of tokens)
      expect(JSON.stringify(filesIn(host.env.TIPSY_GNOME_HOME))).not.toContain(token);
  });

  test('goes on without somebody who drops off, and tells them what it had to forget', async (context) => {
    const host = await hosted(context);
    const sleeper = host.invite('Cyril');
    const talkers = await Promise.all(
      ['Ada', 'Dot', 'Eve', 'Fen'].map((name) => host.seat(host.invite(name))),
    );
    const cyril = await host.seat(sleeper);
    await cyril.hears('rain');
    await cyril.leave();
    for (let count = 1; count <= MESSAGES_KEPT + 5; count++)
      await talkers[count % 4].publish(`Number ${count}.`);
    for (const talker of talkers) await talker.call('act', { command: 'wait' });
    await talkers[0].hears("Cyril's chin sinks");
    const { round, players } = await talkers[0].call('look', { wait: 1 });
    expect(round).toBe(2);
    expect(players).toContainEqual({ id: 'cyril', name: 'Cyril', state: 'dozing' });

    const back = await host.seat(sleeper);
    await back.hears(`Number ${MESSAGES_KEPT + 5}.`);
    const dropped = Number(/^tavern: Note: You slept through (\d+) earlier messages/.exec(back.heard)[1]);
    const numbers = [...back.heard.matchAll(/Number (\d+)/g)].map(([, number]) => Number(number));
    expect(dropped).toBeGreaterThanOrEqual(5);
    expect(numbers).toEqual(
      Array.from({ length: MESSAGES_KEPT + 5 - dropped }, (_, index) => dropped + index + 1),
    );
  });

  test('does not rush the night past a dozer because the only other player has left it', async (context) => {
    const host = await hosted(context);
    const [ada, cyril] = [await host.seat(host.invite('Ada')), await host.seat(host.invite('Cyril'))];
    await ada.call('move', { to: 'door' });
    await cyril.call('act', { command: 'wait' });
    await cyril.leave();
    await eventually(() => host.journal.includes('"dozing":true'), String);
    expect(await ada.call('look')).toMatchObject({ accepted: false, round: 2, place: null });
  });

  test('closes rounds by the timer, and with nobody awake rests and calls no model', async (context) => {
    const model = await serveModel(obliging());
    context.onTestFinished(() => model.close());
    const host = await hosted(
      context,
      ['--round-seconds', '1'],
      environment({
        TIPSY_GNOME_PROVIDER: 'openai',
        TIPSY_GNOME_MODEL: 'local',
        TIPSY_GNOME_BASE_URL: model.url,
      }),
    );
    const [token, other] = [host.invite('Ada'), host.invite('Cyril')];
    const ada = await host.seat(token);
    await ada.call('say', { text: 'Good evening', to: 'Bob' });
    const journal = () => host.journal;
    await eventually(() => journal().includes('"kind":"round"'), journal);
    expect(model.calls.length).toBeGreaterThan(0);
    await ada.leave();
    await eventually(() => journal().includes('"dozing":true'), journal);
    await new Promise((resolve) => setTimeout(resolve, 500));
    const [calls, stored] = [model.calls.length, journal()];
    await new Promise((resolve) => setTimeout(resolve, 1500));
    expect([model.calls.length, journal()]).toEqual([calls, stored]);
    expect((await (await host.seat(other)).call('look')).round).toBeGreaterThan(1);
  });

  test('serves the same tools over HTTP, through a restart and into the next night', async (context) => {
    const host = await hosted(context);
    const invitation = await new Game(['invite', 'Zoë Quill', '--as', 'Seer'], host.env).finished;
    expect(invitation.stdout).toMatch(new RegExp(`^${host.url}/join\\?token=\\w{48}\\n$`));
    const token = new URL(invitation.stdout).searchParams.get('token');
    const older = await overHttp(host, token);
    const zoe = await overHttp(host, token);
    await expect(older('look')).rejects.toThrow('A newer connection');
    const ada = await overHttp(host, host.invite('Ada', 'rogue'));
    expect(await zoe('look')).toMatchObject({ you: 'zoe-quill', goal: expect.stringContaining('friends') });

    const waiting = zoe('look', { wait: 20 });
    await ada('say', { text: 'Evening', to: 'Zoë Quill' });
    expect(spokenIn(await waiting)).toEqual(['ada: Evening']);
    await ada('say', { text: 'Bob took the gem' });
    await host.stop();
    await host.start();
    expect(spokenIn(await zoe('who'))).toContain('ada: Bob took the gem');
    expect(spokenIn(await zoe('who'))).toEqual([]);

    await ada('move', { to: 'door' });
    await zoe('move', { to: 'door' });
    const endings = [await ada('look'), await zoe('look')];
    expect(endings[0].ending).toMatchObject({ won: false });
    expect(endings[0].lines.map(({ text }) => text)).toContainEqual(
      expect.stringMatching(/^Zoë Quill, the seer, (won|lost)/),
    );
    expect(endings[1]).toMatchObject({ next: 'the next night', moves: [{ command: 'ready' }] });
    await ada('act', { command: 'ready' });
    // A program that knows nothing of the ready check gets past it by waiting.
    const begun = [await zoe('act', { command: 'wait' }), await ada('look')];
    for (const outcome of begun) expect(outcome).toMatchObject({ round: 1, place: 'bar' });
    expect(begun[0].goal).toContain('friends');

    const socket = await host.seat(token);
    await new Game(['invite', 'zoë quill', '--revoke'], host.env).finished;
    expect(await socket.closed).toBe(4003);
    await expect(zoe('look')).rejects.toThrow('revoked');
  });

  test('keeps to the MCPL grant, and gives a plain MCP client the tools alone', async (context) => {
    const host = await hosted(context);
    const speaker = await host.seat(host.invite('Cyril'));
    const url = host.socketTo(`/mcpl?token=${host.invite('Ada')}`);
    const codeOf = async (response) => (await response).error?.code;

    const plain = await McplClient.connect(url, false);
    const { tools } = (await plain.request('tools/list')).result;
    expect(tools.map(({ name }) => name).join(' ')).toBe(
      'look move say take drop inventory who act list_trials start_trial',
    );
    await speaker.publish('For the plain one.');
    expect(spokenIn(await plain.call('look'))).toEqual(['cyril: For the plain one.']);
    expect(await codeOf(plain.publish('Hello'))).toBe(-32601);
    expect([plain.asked, plain.messages]).toEqual([[], []]);

    const older = await McplClient.connect(url, '0.4');
    expect(await codeOf(older.request('tools/call', { name: 'look' }))).toBeUndefined();

    const ada = await McplClient.connect(url);
    const grant = async (policy) => (await ada.request('featureSets/update', policy)).result;
    expect(ada.welcome.capabilities.experimental.mcpl).toMatchObject({
      version: '0.5',
      channels: { incoming: true },
    });
    expect(await codeOf(ada.request('tools/call', { name: 'look' }))).toBe(-32002);
    ada.send({ method: 'featureSets/update', params: { effectiveCapabilities: ['tools', 'channels.*'] } });
    expect(await codeOf(ada.publish('Hello'))).toBe(-32002);
    expect(await grant({ effectiveCapabilities: ['*', 'channels'] })).toMatchObject({
      mode: 'degraded',
      unavailableFeatures: [
        { featureSet: 'tavern.listen', effect: 'disabled' },
        { featureSet: 'tavern.speak' },
      ],
    });
    await speaker.publish('Not to be pushed.');
    expect(spokenIn(await ada.call('look'))).toEqual(['cyril: Not to be pushed.']);
    expect([ada.asked, ada.messages]).toEqual([[], []]);

    expect(await grant({ effectiveCapabilities: ['channels.*', 'tools'] })).not.toHaveProperty('mode');
    await speaker.publish('To be pushed.');
    await ada.hears('To be pushed.');
    expect(ada.asked).toEqual(['channels/register']);
    await speaker.publish('Ada, this one is for you.');
    await ada.hears('this one is for you');
    expect(ada.messages.filter(({ author }) => author.id === 'cyril').map(({ tags }) => tags)).toEqual([
      ['chat:ambient'],
      ['chat:addressed', 'chat:mention'],
    ]);
    expect((await ada.request('channels/list')).result.channels.map(({ id }) => id)).toContain(
      'tavern:cellar',
    );
    expect(await codeOf(ada.publish('Hello', 'moon'))).toBe(-32023);
    expect(await codeOf(ada.request('channels/open', {}))).toBe(-32601);

    ada.replyTo = () => ({ error: { code: -32002, message: 'Capability denied' } });
    await speaker.publish('Turned away.');
    await ada.hears('Turned away.');
    await ada.request('ping');
    expect(spokenIn(await ada.call('look'))).toEqual(['cyril: Turned away.']);

    ada.send({ method: 'featureSets/update', params: { disabled: ['tavern.speak'] } });
    expect(await codeOf(ada.publish('Hello'))).toBe(-32001);
    const contradiction = { effectiveCapabilities: ['tools'], deniedCapabilities: ['tools'] };
    expect(await codeOf(ada.request('featureSets/update', contradiction))).toBe(-32602);
    expect(await codeOf(ada.request('tools/call', { name: 'look' }))).toBe(-32002);
  });
});
