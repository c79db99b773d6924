import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, expect, test } from 'vitest';
import { type ModelServer, obliging, serveModel } from '../testing/model-server.ts';
import { scratchFolder } from '../testing/nights.ts';
import { environment, Game } from '../testing/processes.ts';
import { Terminal } from '../testing/terminal.ts';

const KEY = 'not-a-real-key-5f3a';
const ARGS = ['gem-heist', '--as', 'guard', '--name', 'Ash', '--seed', '7'];
let server: ModelServer;
afterEach(() => server.close());

const withGemini = () => environment({ GOOGLE_API_KEY: KEY, TIPSY_GNOME_BASE_URL: server.url });

test("a night runs on Gemini's wire format: its lines are on screen and its moves are rolled", async () => {
  const usual = obliging();
  server = await serveModel((call, response) => {
    const openingMove =
      call.system.includes('playing Homie') && call.user.includes('It is 8:00 pm') && call.fields.move;
    return openingMove
      ? JSON.stringify({ move: 'distract bob', say: 'Behold, a heron!', ifSuccess: 'Ha.', ifFailure: 'Bah.' })
      : usual(call, response);
  });
  const terminal = new Terminal(ARGS, { env: withGemini(), columns: 120, rows: 40 });
  await terminal.see(/Bob .*gemini/);
  await terminal.press('ask bob about the ladle\r', /Bob +“Line 1 from the model\.”/);
  await terminal.press('wait\r', /Homie +\(to Bob\) “Behold, a heron!”/);
  await terminal.see(/Homie · distract Bob[\s\S]*\+2 CHA \+3 prof = \d+ vs 16/);
  await terminal.press('wait\r'.repeat(23), 'See how it ended');
  terminal.pty.write('\x03');
  await terminal.exited;

  expect(server.calls[0]).toMatchObject({
    key: KEY,
    url: '/v1beta/models/gemini-3.5-flash-lite:streamGenerateContent?alt=sse',
  });
  expect(terminal.output).not.toContain(KEY);
  expect(terminal.output).not.toContain('standing in');
});

test('a tag in prose is rolled too, and the key may come from .env', async () => {
  server = await serveModel(({ system }) =>
    system.includes('playing Homie')
      ? '*stretches* Mind my elbow. [ACTION: STEAL target: "gemstone", difficulty: "hard"]'
      : 'Hm.',
  );
  const folder = scratchFolder();
  writeFileSync(join(folder, '.env'), `\uFEFFGOOGLE_API_KEY="${KEY}"\r\n`);
  const game = new Game([...ARGS, '--json'], environment({ TIPSY_GNOME_BASE_URL: server.url }), folder);
  await game.record();
  const { stdout } = await game.end(`wait\ngo to the door\n`);
  const [, first, last] = stdout
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  expect(first.lines).toContainEqual({ speaker: 'homie', text: 'Mind my elbow.' });
  expect(last.ending.chronicle).toContainEqual({
    round: 1,
    actor: 'homie',
    verb: 'steal',
    target: 'gem',
    success: expect.any(Boolean),
  });
  expect(server.calls[0].key).toBe(KEY);
});

test('when the model fails, offline minds take the turns, the player is told why once, and the key is not echoed', async () => {
  server = await serveModel((_call, response) => {
    response
      .writeHead(400)
      .end(JSON.stringify({ error: { code: 400, message: `API key not valid: ${KEY}` } }));
  });
  const input = 'wait\n'.repeat(24);
  const [failing, offline] = await Promise.all([
    new Game([...ARGS, '--json'], withGemini()).end(input),
    new Game([...ARGS, '--json', '--offline'], withGemini()).end(input),
  ]);
  const turnsOf = ({ stdout }) =>
    stdout
      .trim()
      .split('\n')
      .slice(1)
      .map((line) => JSON.parse(line));
  expect(turnsOf(failing).flatMap(({ notices }) => notices ?? [])).toEqual([
    'Gemini refused the API key. Check GOOGLE_API_KEY. Offline minds are standing in.',
  ]);
  expect(turnsOf(failing).at(-1).ending).toEqual(turnsOf(offline).at(-1).ending);
  expect(failing.stdout + failing.stderr).not.toContain(KEY);
});
