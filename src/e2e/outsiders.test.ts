import { expect, onTestFinished, test } from 'vitest';
import { serveOtherAgent } from '../testing/other-agent.ts';
import { environment, Game, recordsIn, servedAgents, toldIn } from '../testing/processes.ts';
import { Terminal } from '../testing/terminal.ts';

const NIGHT = 'wait\n'.repeat(24);
const seating = (...urls) => [
  '--json',
  '--seed',
  '3',
  '--as',
  'guard',
  ...urls.flatMap((url) => ['--agent', url]),
];
const noticesIn = (records) => records.flatMap(({ notices = [] }) => notices);

async function agent(manner, options) {
  const served = await serveOtherAgent(manner, options);
  onTestFinished(() => void served.close());
  return served;
}

// On his usual port, the Homie of another test's game would answer for him once he had gone.
async function homieOffHisPort() {
  const served = await servedAgents(['homie']);
  onTestFinished(() => void served.game.kill());
  return served.urls.homie.endsWith(':41245') ? homieOffHisPort() : served;
}

test('agents of 1.0 and 0.3 that know nothing of the game sit through a night, by speech and by tags', async () => {
  const tags = ['[ACTION: MOVE target: "hearth"] Warmer here.', '[ACTION: MOVE target: "the moon"]'];
  const mover = await agent(
    (heard) => (heard.includes('your turn') && tags.shift()) || '\x1b[2JRain, mostly.',
  );
  const teller = await agent(() => 'Homie has the key.', { version: '0.3', card: { name: 'Bob' } });
  const finished = await new Game(seating(mover.url, teller.url)).end(
    `ask weather about the gem\nask bob-2 about the key\n${NIGHT}`,
  );
  const [start, weather, lied, ...rest] = recordsIn(finished);

  expect(start.roster.slice(-2)).toEqual([
    { id: 'weather', name: 'Weather Agent', url: mover.url, mind: 'outside' },
    { id: 'bob-2', name: 'Bob', url: teller.url, mind: 'outside' },
  ]);
  expect(toldIn(weather)).toContain('weather: Rain, mostly.');
  // It has no grounds for what it says, so the rules take it for a lie.
  expect(toldIn(lied)).toMatch(/bob-2: Homie has the key\.\nYou are not taken in/);
  expect(rest.at(-1).ending.chronicle).toContainEqual({
    round: 1,
    actor: 'weather',
    verb: 'move',
    target: 'hearth',
    success: true,
  });
  expect(noticesIn(rest)).toEqual([]);
  expect(mover.heard[0].text).toMatch(/You are Weather[\s\S]*at the bar[\s\S]*asks you about the gem/);
  expect(mover.heard.filter(({ text }) => text.includes('Your last tag was not carried out'))).toHaveLength(
    1,
  );

  expect(
    mover.heard
      .slice(1)
      .every(({ contextId, authorization }) => contextId === 'its-own-context' && !authorization),
  ).toBe(true);
});

test('slow and babbling agents doze, are not waited for again, and change nothing', async () => {
  const named = (name) => ({ card: { name } });
  const others = await Promise.all([
    agent(() => undefined, named('Silent')),
    agent(() => 'la '.repeat(2000), named('Babbler')),
    agent(() => 'la '.repeat(100_000), named('Flood')),
    agent((_heard, response) => void response.end('<html>'), named('Website')),
    agent((heard) => `You said: ${heard}`, named('Echo')),
  ]);
  const finished = await new Game(seating(...others.map(({ url }) => url))).end(NIGHT);
  const records = recordsIn(finished);
  expect(noticesIn(records).sort()).toEqual([
    "Babbler's agent is dozing: it is babbling.",
    "Flood's agent is dozing: it sent more than the limit of 256 KB.",
    "Silent's agent is dozing: it is slow to answer.",
    "Website's agent is dozing: it did not answer as an A2A agent does.",
  ]);
  expect(others[0].heard).toHaveLength(1);
  const ids = ['silent', 'babbler', 'flood', 'website', 'echo'];
  expect(
    records
      .at(-1)
      .ending.chronicle.filter(
        ({ actor, verb }) => ids.includes(actor) && !['wait', 'say', 'ask'].includes(verb),
      ),
  ).toEqual([]);
  expect(finished).toMatchObject({ code: 0, stderr: '' });
});

test('a night that is continued carries on the same conversation, and opens even if the agent has gone', async () => {
  const [other, env] = [await serveOtherAgent(() => 'Rain.'), environment()];
  await new Game(seating(other.url), env).end('wait\n');
  other.heard.length = 0;
  await new Game(['--json', '--continue'], env).end('wait\n');
  expect(other.heard[0].contextId).toBe('its-own-context');
  await other.close();
  expect(noticesIn(recordsIn(await new Game(['--json', '--continue'], env).end('wait\n')))).toEqual([
    expect.stringContaining('is dozing'),
  ]);
});

test('the roster follows an agent that goes and comes back', async () => {
  const first = await serveOtherAgent(() => 'Rain.');
  const terminal = new Terminal(
    ['gem-heist', '--as', 'guard', '--name', 'Ash', '--seed', '1', '--agent', first.url],
    {
      columns: 120,
      rows: 40,
    },
  );
  await terminal.see(/Weather +♡+ +at bar +outside/);
  await first.close();
  await terminal.press('wait\r', /Weather +♡+ +dozing[\s\S]*/);
  await terminal.see('it could not be reached');
  await agent(() => 'Sun, at last.', { port: first.port });
  await terminal.press('wait\r', 'Sun, at last.');
  await terminal.see(/Weather +♡+ +at bar/);
  terminal.pty.kill();
  await terminal.exited;
});

test('a separately running Homie plays his own seat as he would here, and an understudy takes over when he goes', async () => {
  const { game: homie, urls } = await homieOffHisPort();
  const night = new Game(seating(urls.homie.replace('127.0.0.1', 'localhost')));
  const local = new Game(seating()).end(NIGHT);
  const { roster } = await night.record();
  expect(roster.filter(({ id }) => id === 'homie')).toEqual([
    { id: 'homie', name: 'Homie', url: urls.homie.replace('127.0.0.1', 'localhost'), mind: 'offline' },
  ]);
  const turns = [];
  for (let round = 0; round < 12; round++) turns.push(await night.record('wait'));
  expect(noticesIn(turns)).toEqual([]);
  homie.kill();
  await homie.finished;
  while (!turns.at(-1).ending) turns.push(await night.record('wait'));
  expect(noticesIn(turns)).toEqual([
    "Homie's agent is dozing: it could not be reached. An offline mind stands in.",
  ]);
  expect(toldIn(...turns)).toBe(toldIn(...recordsIn(await local).slice(1)));
});

test('a card that points to another origin is followed only with consent', async () => {
  const behind = await agent(() => 'You found me.', { version: '0.3' });
  const front = await agent(() => 'No.', { version: '0.3', card: { url: behind.url } });
  expect(await new Game(seating(front.url)).end('wait\n')).toMatchObject({
    code: 1,
    stderr: expect.stringContaining(`--allow-origin ${behind.url}`),
  });
  const terminal = new Terminal(['--agent', front.url]);
  await terminal.see('[y/N]');
  await terminal.press('\r', 'has not been');
  expect([await terminal.exited, behind.heard]).toEqual([1, []]);
  const allowed = await new Game([...seating(front.url), '--allow-origin', behind.url]).end('wait\n');
  expect(toldIn(...recordsIn(allowed))).toContain('You found me.');
});

test('a redirect to another origin is not followed', async () => {
  const behind = await agent(() => 'You found me.');
  const front = await agent(
    (_heard, response) => void response.writeHead(307, { location: behind.url }).end(),
  );
  expect(noticesIn(recordsIn(await new Game(seating(front.url)).end('wait\n')))).toEqual([
    expect.stringContaining('redirects to another origin'),
  ]);
  expect(behind.heard).toEqual([]);
});

test.each([
  [{ name: null, foo: 1 }, 'not an agent card'],
  [{ securityRequirements: [{ schemes: { key: {} } }] }, 'asks for credentials'],
  [
    { supportedInterfaces: [{ url: 'http://127.0.0.1:1', protocolBinding: 'GRPC', protocolVersion: '1.0' }] },
    'reached by "GRPC"',
  ],
])('an agent with %j is refused with the reason', async (card, reason) => {
  const { url } = await agent(() => '', { card });
  expect(await new Game(seating(url)).end()).toMatchObject({
    code: 1,
    stdout: '',
    stderr: expect.stringContaining(reason),
  });
});
