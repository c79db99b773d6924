import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { LORE_SERVER } from '../cli/wiring/sayings.ts';
import { StdioChild } from '../protocols/mcp/stdio-child.ts';
import { boardOf } from '../stories/mystery/board.ts';
import { deskOf } from '../stories/verse/desk.ts';
import { almanacIn } from '../testing/build-almanac.ts';
import { modelEnvironment } from '../testing/model-nights.ts';
import { obliging, serveModel, streamCall } from '../testing/model-server.ts';
import { commandsOf, openerOf, playerView, scratchFolder, written } from '../testing/nights.ts';
import { environment, Game, recordsIn, toldIn } from '../testing/processes.ts';
import { KEYS, Terminal } from '../testing/terminal.ts';

const [mystery, verse] = await Promise.all([openerOf('mystery'), openerOf('verse')]);
const linesOf = (commands) => commands.map((command) => `${command}\n`).join('');

async function model(script) {
  const served = await serveModel(script);
  onTestFinished(served.close);
  return served;
}

test('the lore server gives sayings by seed, speaker and theme, and looks up lore', async () => {
  const child = new StdioChild({ ...LORE_SERVER, version: '1', timeoutMs: 30_000 });
  onTestFinished(() => child.close());
  const draw = (input) => child.callTool('random_saying', input);
  expect((await child.listTools()).map(({ name }) => name)).toEqual(['random_saying', 'look_up_lore']);
  expect(await draw({ seed: 4 })).toContain(verse(4, 'poet').setup.drawn.saying.text);
  expect(new Set(await Promise.all([1, 2, 3, 4, 5].map((seed) => draw({ seed })))).size).toBeGreaterThan(2);
  expect(await draw({ speaker: 'tansy' })).toMatch(/— Tansy$/);
  await expect(draw({ theme: 'trains' })).rejects.toThrow(/the themes, greed/);
  expect(await child.callTool('look_up_lore', { topic: 'the Gem' })).toContain('blue');
});

test('a mystery is solved from the title screen, through the menus', async () => {
  const commands = await commandsOf(mystery(5, 'rogue'));
  const terminal = new Terminal(['--seed', '5', '--name', 'Ash']);
  await terminal.see('4 Mystery');
  await terminal.press('4', 'Detective (WZA)');
  await terminal.press(KEYS.enter, 'Clues · turn 1 of 8');
  await terminal.press('1', /\? Bob: /);
  for (const command of commands.slice(1, -1))
    await terminal.press(
      `${command}\r`,
      new RegExp(`[?✓] ${command.split(' ')[1]}: |turn the ${command.split(' ')[1]}`, 'i'),
    );
  const [, culprit, means, motive] = /propose (\w+) with (\w+) for (\w+)/.exec(commands.at(-1));
  const choose = async (label, next) => {
    await terminal.see(label);
    await terminal.press(new RegExp(`(\\d) ${label.source}`, 'i').exec(terminal.screen)[1], next);
  };
  terminal.pty.write(KEYS.escape);
  await choose(/Your theory…/, 'It was Bob…');
  await choose(new RegExp(`It was (Captain )?${culprit}`, 'i'), ', with the');
  const { options } = boardOf(playerView(mystery(5, 'rogue')));
  const at = 3 * options.means.indexOf(means) + options.motive.indexOf(motive);
  await terminal.press(
    KEYS.down.repeat(at),
    new RegExp(`❯ \\d [^,]+, with the ${means}, for [a-z ]*${motive}`),
  );
  await terminal.press(KEYS.enter, 'See how it ended');
  await terminal.press(KEYS.enter, /You won[\s\S]*The liar was/);
  terminal.pty.kill();
  await terminal.exited;
});

test('a poem is pasted, approved and performed, from the title screen', async () => {
  const { saying } = deskOf(playerView(verse(9, 'poet')));
  const poem = [
    `I think about my ${saying.words[0]} all day,`,
    'I think of it at night,',
    'And when I put the jugs away',
    'I think that it is right.',
  ];
  const terminal = new Terminal(['--seed', '9']);
  await terminal.see('5 Verse');
  await terminal.press('5', 'Critic (WZA)');
  await terminal.press(KEYS.enter, 'Saying · round 1 of 5');
  await terminal.press(`\x1b[200~${poem.join('\r\n')}\r\n\x1b[201~`, 'it is right.');
  await terminal.press(KEYS.enter, 'The last word counts');
  await terminal.press(
    "One mug will warm you like a coat, / But six would sink a river boat. / And Bob, who pours, has seen us all / Go home in somebody's old shawl.\r",
    'WZA approves it.',
  );
  await terminal.press('perform\r', 'See how it ended');
  await terminal.press(KEYS.enter, /You won[\s\S]*would sink a river boat/);
  terminal.pty.kill();
  await terminal.exited;
});

describe.each([
  ['mystery', 'detective', mystery, 'homie', /says that/],
  ['verse', 'critic', verse, 'bob', /Form:|Rhyme:|Saying:|Lore:|Tone:/],
])('%s', (scenario, part, open, other, seen) => {
  test('is continued as if unbroken, replayed from another seat, and simulated', async () => {
    const commands = await commandsOf(open(6, part));
    const [env, args] = [environment(), [scenario, '--json', '--as', part, '--seed', '6']];
    const unbroken = new Game(args).end(linesOf(commands));
    await new Game(args, env).end(linesOf(commands.slice(0, 2)));
    const rest = recordsIn(await new Game(['--json', '--continue'], env).end(linesOf(commands.slice(2))));
    expect(rest.slice(1)).toEqual(recordsIn(await unbroken).slice(3));
    expect(rest.at(-1).ending.won).toBe(true);
    const [replay, tally] = await Promise.all([
      new Game(['replay', '--as', other], env).end(),
      new Game(['simulate', scenario, '--nights', '5', '--json']).end(),
    ]);
    expect(replay.stdout).toMatch(seen);
    expect(JSON.parse(tally.stdout)).toMatchObject({ nights: 5, wins: 5 });
  });
});

test('with a model, the stranger, the detective and the partner each speak at their own temperature', async () => {
  const speak = obliging();
  const { url, calls } = await model((call, response) =>
    call.tools.length > 0 && call.results.length === 0
      ? streamCall(call, response, 'look_up_lore', { topic: 'gem' })
      : call.results.length > 0
        ? JSON.stringify({ say: call.results[0] })
        : speak(call, response),
  );
  const finished = await new Game(['mystery', '--json', '--seed', '2'], modelEnvironment('gemini', url)).end(
    linesOf(['question bob', 'search the bar', 'search the attic', 'ask the hood about the gem']),
  );
  const [start, testimony, theory, objection, lore] = recordsIn(finished);
  const temperatureOf = (words) => calls.find(({ system }) => system.includes(words)).temperature;
  expect(['hooded', 'playing WZA', 'playing Homie', 'playing Bob'].map(temperatureOf)).toEqual([
    0.9,
    0.7,
    0.6,
    undefined,
  ]);
  expect(calls[0].user).toContain(mystery(2, 'rogue').setup.drawn.saying.text);
  expect(toldIn(start)).toMatch(/hood: Line \d/);
  // Words that leave the evidence out have it added.
  expect(toldIn(testimony)).toMatch(/bob: Line \d+ from the model\. \w.*\nBob says that /);
  expect(toldIn(theory)).toMatch(/wza: Line \d.*\nWZA puts it to the room: /);
  expect(toldIn(objection)).toMatch(/homie: Line \d.*\nHomie objects that /);
  expect(toldIn(lore)).toMatch(/hood: .*blue/);
  expect(finished.stdout).not.toContain('"notices"');
});

test("a model's poem is its own, but is not let ignore the player's note", async () => {
  const poem = {
    line1: 'The gem is red and very round,',
    line2: 'And so are you.',
    line3: 'It sits there and it makes no sound,',
    line4: 'As gems will do.',
    say: 'Here it is.',
  };
  const { url, calls } = await model(() => JSON.stringify(poem));
  const [, first, second] = recordsIn(
    await new Game(['verse', '--json', '--as', 'critic', '--seed', '3'], modelEnvironment('openai', url)).end(
      'hear it\nnote lore\n',
    ),
  );
  expect(toldIn(first)).toContain(poem.line1);
  expect(calls.at(-1).user).toMatch(/The critic's notes: Lore: “red” in line 1 is false/);
  expect(toldIn(second)).toContain('turns to an older page');
  expect(toldIn(second)).not.toContain(poem.line1);
});

test('a model that is the critic adds taste, once, and cannot pass a flaw', async () => {
  const { url } = await model(({ fields }) =>
    JSON.stringify({
      move: fields.move?.enum.at(-1) ?? 'approve',
      say: `It is dull, ${Math.random().toString(36).slice(2)}.`,
    }),
  );
  const [sound, better] = (await commandsOf(verse(3, 'poet'))).slice(-3);
  const [, ...turns] = recordsIn(
    await new Game(['verse', '--json', '--seed', '3'], modelEnvironment('gemini', url)).end(
      linesOf(['one fish / two fish', sound, better]),
    ),
  );
  expect(turns.map((turn) => /Form:|approves/.exec(toldIn(turn))?.[0])).toEqual([
    'Form:',
    undefined,
    'approves',
  ]);
  expect(toldIn(turns[1])).toContain('wza: It is dull');
});

test("any tool of the user's can give the saying, and one that fails costs a notice", async () => {
  const folder = scratchFolder();
  const config = written(
    folder,
    'config.json',
    JSON.stringify({
      mcpServers: { book: { command: process.execPath, args: [almanacIn(folder), join(folder, 'log')] } },
    }),
  );
  const start = async (tool) =>
    new Game(['verse', '--json', '--seed', '1', '--mcp-config', config, '--sayings', tool]).end();
  // One at a time, since games in one process share its connections to the agents' ports.
  const [quoted, failed, unknown] = [
    await start('book.quotation'),
    await start('high.tide'),
    await start('quotatoin'),
  ];
  expect(toldIn(...recordsIn(quoted))).toContain('“The tide waits for no gnome.” (Old Almanac)');
  expect(recordsIn(failed)[0].notices[0]).toContain('high_tide gave no saying');
  expect(toldIn(...recordsIn(failed))).toContain(verse(1, 'poet').setup.drawn.saying.text);
  expect(unknown).toMatchObject({ code: 2, stderr: expect.stringContaining('Did you mean "quotation"?') });
});
