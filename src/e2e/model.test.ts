import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Role } from '@a2a-js/sdk';
import { ClientFactory } from '@a2a-js/sdk/client';
import { afterEach, expect, test } from 'vitest';
import { messageOf, textIn } from '../protocols/a2a/messages.ts';
import { KEY, modelEnvironment } from '../testing/model-nights.ts';
import { type ModelServer, obliging, serveModel, streamText } from '../testing/model-server.ts';
import { scratchFolder } from '../testing/nights.ts';
import { environment, Game, recordsIn } from '../testing/processes.ts';
import { KEYS, Terminal } from '../testing/terminal.ts';

const ARGS = ['gem-heist', '--as', 'guard', '--name', 'Ash', '--seed', '7'];
let server: ModelServer;
afterEach(() => server.close());

const withGemini = () => modelEnvironment('gemini', server.url, {}, { cast: 'everyone' });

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
  await terminal.see(/Tavern +“Line 1 from the model/);
  await terminal.press('ask bob about the ladle\r', /Bob +“Line 2 from the model\.”/);
  await terminal.press('wait\r', /Homie +\(to Bob\) “Behold, a heron!”/);
  await terminal.see(/Homie · distract Bob[\s\S]*\+2 CHA \+3 prof[^╰]*= \d+ vs 16/);
  await terminal.press('wait\r'.repeat(23), '3 turns left');
  await terminal.press('wait\r'.repeat(3), 'See how it ended');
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
  const [, first, last] = recordsIn(await game.end('wait\ngo to the door\n'));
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

test('speech streams across A2A onto the screen, and Esc skips the wait for the rest', async () => {
  server = await serveModel((call, response) =>
    call.user.includes('Just now')
      ? streamText(call, response, '{"say": "Ah, the ladle. Now')
      : '{"say": "Come in."}',
  );
  const terminal = new Terminal(ARGS, { env: modelEnvironment('openai', server.url) });
  await terminal.see(/Tavern +“Come in\.”/);
  await terminal.press('ask bob about the ladle\r', /Bob +“Ah, the ladle\. …”[\s\S]*esc skip the wait/);
  await terminal.see(/Bob +♡+ +thinking…[\s\S]*2\/200 calls, 100 tokens/);
  await terminal.press(KEYS.escape, /Bob +♡.* offline[\s\S]*type anything/);
  expect(terminal.screen).not.toMatch(/Ah, the ladle|standing in/);
  terminal.pty.kill();
});

test("outside callers have a cap of their own, and spend nothing of the night's", async () => {
  server = await serveModel(obliging());
  const game = new Game(
    [...ARGS, '--json'],
    modelEnvironment('gemini', server.url, {}, { 'calls-a-night': 2 }),
  );
  const { roster } = await game.record();
  const client = await new ClientFactory().createFromUrl(roster.find(({ id }) => id === 'bob').url);
  const answers = [];
  for (const value of ['Hello!', 'Hello!', 'Hello!'])
    answers.push(
      textIn(await client.sendMessage({ message: messageOf(Role.ROLE_USER, { $case: 'text', value }) })),
    );
  expect(answers.map((answer) => answer.includes('from the model'))).toEqual([true, true, false]);
  expect((await game.record('ask bob about the ladle')).lines.at(-1).text).toBe('Line 4 from the model.');
  await game.end();
});
