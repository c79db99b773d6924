import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { ROOT } from '../cli/installation.ts';
import { almanacIn } from '../testing/build-almanac.ts';
import { library } from '../testing/context.ts';
import { written } from '../testing/nights.ts';
import { serveOtherAgent } from '../testing/other-agent.ts';
import { Binary, environment, Game, servedAgents } from '../testing/processes.ts';

function blocksIn(page) {
  const text = readFileSync(join(ROOT, 'docs', page), 'utf8');
  return [...text.matchAll(/^```(\w+) ?(.*)\n([\s\S]*?)^```/gm)].map(([, language, path, body]) => ({
    language,
    path,
    body,
  }));
}

const wordsIn = (command) =>
  [...command.matchAll(/"([^"]*)"|'([^']*)'|(\S+)/g)].map(
    ([, double, single, bare]) => double ?? single ?? bare,
  );

async function curl(words) {
  const after = (flag) => words.filter((_, at) => words[at - 1] === flag);
  const headers = after('-H').map((header) => header.split(': '));
  return (await fetch(after('-s')[0], { method: 'POST', headers, body: after('-d')[0] })).text();
}

/** Writes a page's files and runs its commands, in its order, from the home. Gives what each printed. */
async function follow(page, env, addresses = {}) {
  const printed = [];
  for (const { language, path, body } of blocksIn(page)) {
    if (path) written(env.TIPSY_GNOME_HOME, path, body);
    const here = body.replace(/http:\/\/127\.0\.0\.1:(\d+)/g, (_, port) => addresses[port]);
    for (const [program, ...args] of language === 'sh'
      ? here
          .replace(/ +#.*/g, '')
          .trim()
          .split(/\n(?! )/)
          .map(wordsIn)
      : []) {
      // A checkout may have a Pipwick already.
      if (args.includes('gnome_bard') && library.characters.has('pipwick')) args.push('--force');

      const result =
        program === 'curl'
          ? { stdout: await curl(args) }
          : await new (args.includes('--mcp-config') ? Binary : Game)(args, env, env.TIPSY_GNOME_HOME).end(
              'wait\n'.repeat(6),
            );
      expect({ code: 0, stderr: '', ...result }, args.join(' ')).toMatchObject({ code: 0, stderr: '' });
      printed.push(result.stdout);
    }
  }
  return printed;
}

const matching = (...patterns) => patterns.map((pattern) => expect.stringMatching(pattern));

test('the examples of writing characters and scenarios', async () => {
  expect(await follow('writing.md', environment())).toEqual(
    matching(
      /Made Gannet Rock/,
      /Gannet Rock is sound/,
      /Marl butters a crumpet/,
      /Made Old Tam.* gruff/,
      /Packed Gannet Rock/,
      /Installed Gannet Rock/,
      /Made Pipwick.* bard .* lyrical/,
      /Made Old Mag.* druid .* gruff/,
      /old-mag[\s\S]*pipwick/,
      /Pipwick .* Old Mag /,
      /sound card, for Odo/,
      /Made Odo Underbough.* rogue .* timid/,
      /Wick is sound/,
      /Last Orders is sound/,
      /Bob has mislaid the key[\s\S]*looking in the mugs[\s\S]*The End: An Open House/,
    ),
  );
});

test('the examples of the protocols', async () => {
  const env = environment();
  almanacIn(env.TIPSY_GNOME_HOME);
  const [{ game, urls }, other] = await Promise.all([
    servedAgents(['homie', 'bob', 'wza'], env),
    serveOtherAgent(() => 'Rain, mostly.'),
  ]);
  const printed = await follow('protocols.md', env, {
    41245: urls.homie,
    41246: urls.bob,
    41248: urls.wza,
    9999: other.url,
  }).finally(() => {
    game.kill();
    return other.close();
  });
  expect(printed).toEqual(
    matching(
      /"text":".*ladle/,
      /Fated: Homie gives the gem to Bob/,
      /Weather: "Rain, mostly\."/,
      /^(?![\s\S]*dozing)[\s\S]*9:00 pm/,
      /Homie has been granted ask_bob, high_tide/,
    ),
  );
});

test('the examples of the trials', async () => {
  expect(await follow('trials.md', environment())).toEqual(
    matching(/night-market/, /seed 1\. 65 out of 100/, /> tell password/, /step 7 of 16/),
  );
});

test('the examples of the other nights', async () => {
  expect(await follow('nights.md', environment())).toEqual(
    matching(
      /get into the will/,
      /Ferry.*convict the wrecker/,
      /convince Homie/,
      /Bob: [\s\S]*The End/,
      /WZA approves it[\s\S]*The End/,
    ),
  );
});
