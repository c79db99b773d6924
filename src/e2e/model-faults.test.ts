import { expect, test } from 'vitest';
import { KEY, modelEnvironment } from '../testing/model-nights.ts';
import { obliging, refuse, serveModel, streamText } from '../testing/model-server.ts';
import { howMany } from '../testing/nights.ts';
import { filesIn, Game, recordsIn } from '../testing/processes.ts';

const ARGS = ['gem-heist', '--as', 'guard', '--seed', '7', '--json', '--oracle', 'direct'];
const NIGHT = `ask bob about the gem\n${'wait\n'.repeat(howMany(6, 24))}go to the door\n`;

const FAULTS = [
  [
    'a bad key',
    /refused the API key.*config set key/,
    (_, response) => refuse(response, 401, `Incorrect API key: ${KEY}`),
  ],
  [
    'a retired model',
    /does not have that model.*config set model/,
    (_, response) => refuse(response, 404, 'No such model'),
  ],
  [
    "a minute's quota",
    /minute's quota.*within a minute/,
    (_, response) => refuse(response, 429, 'RequestsPerMinute'),
  ],
  [
    "a day's quota",
    /today's quota.*tomorrow/,
    (_, response) => refuse(response, 429, 'RequestsPerDay. Retry in 54s'),
  ],
  ['a 503', /overloaded.*tried again/, (_, response) => refuse(response, 503, 'Try later')],
  [
    'a safety block',
    /blocked a reply.*Other talk/,
    (call, response) => streamText(call, response, '', 'blocked'),
  ],
  ['an empty reply', /empty reply.*another model/, () => ''],
  [
    'a cut reply',
    /broke off.*check the connection/,
    (call, response) => streamText(call, response, '{"say": "Ev', 'length'),
  ],
  [
    'a dropped stream',
    /broke off.*check the connection/,
    (call, response) => streamText(call, response, '{"say": "Ev') ?? void response.socket.end(),
  ],
  ['a garbled reply', /could not be used.*larger model/, () => `{"say": ${KEY}`],
  [
    'a stall',
    /did not answer in time.*deadline/,
    (call, response) => streamText(call, response, '{"say": "Ev'),
    { deadline: 1 },
  ],
  ['a refused connection', /could not be reached.*base-url/, undefined],
];

const WIRES = ['gemini', 'openai'];
const offline = new Game([...ARGS, '--offline']).end(NIGHT).then(recordsIn);

const CASES = WIRES.flatMap((wire) => FAULTS.map((fault) => [wire, ...fault]));

test.each(CASES)(
  '%s: %s gets one notice, and the night ends as it would offline',
  async (wire, _name, notice, script, settings) => {
    const server = await serveModel(script);
    if (!script) server.close();
    const env = modelEnvironment(wire, server.url, typeof settings === 'object' ? settings : {});
    const finished = await new Game(ARGS, env).end(NIGHT);
    server.close();

    const records = recordsIn(finished);
    expect(finished).toMatchObject({ code: 0, stderr: '' });
    expect(records.flatMap(({ notices }) => notices ?? [])).toEqual([expect.stringMatching(notice)]);
    expect(records.at(-1).ending).toEqual((await offline).at(-1).ending);
    expect(finished.stdout + JSON.stringify(filesIn(env.TIPSY_GNOME_HOME))).not.toContain(KEY);
  },
);

test('play returns to the model when it recovers', async () => {
  const usual = obliging();
  const server = await serveModel((call, response) =>
    server.calls.length <= 3 ? refuse(response, 503, 'Try later') : usual(call, response),
  );
  const finished = await new Game(ARGS, modelEnvironment('openai', server.url)).end(NIGHT);
  server.close();
  expect(finished.stdout).toMatch(/overloaded[\s\S]*Line \d+ from the model/);
});

test.each([
  ['rate limit', { 'calls-a-minute': 10 }, {}, 'rate limit'],
  ['cap', {}, { 'calls-a-night': 10 }, 'all of its calls for tonight'],
])('the server is never asked for more than the %s allows', async (_name, forProvider, general, notice) => {
  const server = await serveModel(obliging());
  const records = recordsIn(
    await new Game(ARGS, modelEnvironment('gemini', server.url, forProvider, general)).end(NIGHT),
  );
  server.close();
  expect(server.calls.length).toBeLessThanOrEqual(10);
  expect(records.flatMap(({ notices }) => notices ?? [])).toEqual([expect.stringContaining(notice)]);
  expect(records.at(-1).usage).toMatchObject({
    calls: server.calls.length,
    tokens: 100 * server.calls.length,
  });
});
