import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { chance } from '../engine/chance.ts';
import { MESSAGES_KEPT } from '../match/queue.ts';
import { agent, joiner, namesOf } from '../testing/crowd.ts';
import { figure, howMany } from '../testing/nights.ts';
import { eventually } from '../testing/processes.ts';
import { Host } from '../testing/table.ts';

test('SIGKILLs under load lose and repeat nothing that was acknowledged', async ({ onTestFinished }) => {
  // Rounds are played too, and nights turn, so that kills land in the middle of both.
  const host = await new Host(['--round-seconds', '1']).start();
  const names = namesOf(howMany(6, 32));
  const heard = Object.fromEntries(names.map((name) => [name, []]));
  const hearers = new Map();
  const hear = (name, words) => {
    heard[name].push(words);
    hearers.set(words, (hearers.get(words) ?? 0) + 1);
  };
  const idsSeen = new Set();
  let resent = 0;
  const talkers = [];
  for (const [index, name] of names.entries()) {
    // An MCPL host whose answer died with the process is sent the message again, and knows it by its id.
    const byId = (_, words, id) => (idsSeen.has(id) ? resent++ : idsSeen.add(id) && hear(name, words));
    talkers.push(await (index % 2 ? agent(host, name, byId) : joiner(host, name, hear)));
  }
  onTestFinished(() => Promise.all([...talkers.map((talker) => talker.leave()), host.stop()]));

  const acknowledged = [];
  const gaps = () =>
    talkers.flatMap(({ name: listener, told }) => {
      const known = new Set(heard[listener]);
      const lacks = acknowledged.filter(({ name, words }) => name !== listener && !known.has(words)).length;
      return lacks > 0
        ? { listener, lacks, drops: told.filter((text) => text.includes('slept through')) }
        : [];
    });
  const waitUntil = (holds) => eventually(holds, () => JSON.stringify(gaps()));
  // Talk that outran a seat which was slow to come back would take it past the cap on its queue.
  const allKeepUp = () => {
    const earlier = acknowledged.at(-MESSAGES_KEPT / 4);
    return !earlier || hearers.get(earlier.words) >= names.length - 1;
  };
  let isTalking = true;
  const talking = talkers.map(async ({ name, say }) => {
    for (let count = 1; isTalking; count++) {
      await sleep(howMany(200, 1000) * chance(1, name, count));
      await waitUntil(allKeepUp);
      const words = `Token ${name}x${count}.`;
      if (await say(words)) acknowledged.push({ name, words });
    }
  });
  for (let kill = 0; kill < howMany(2, 100); kill++) {
    const target = acknowledged.length + names.length;
    await eventually(
      () => acknowledged.length >= target,
      () => 'talk',
    );
    await sleep(howMany(300, 2500) * chance(1, 'kill', kill));
    await host.stop('SIGKILL');
    await host.start();
  }
  isTalking = false;
  await Promise.all(talking);

  await waitUntil(() => gaps().length === 0);
  const tokensOf = (listener) => heard[listener].filter((words) => words.startsWith('Token'));
  for (const listener of names) {
    expect(new Set(tokensOf(listener)).size).toBe(tokensOf(listener).length);
    const shared = (words) => !words.includes(`${listener}x`) && !words.includes(`${names[0]}x`);
    expect(tokensOf(listener).filter(shared)).toEqual(tokensOf(names[0]).filter(shared));
  }
  figure('acknowledged through the kills', acknowledged.length);
  figure('sent again to an MCPL host, under the same id', resent);
});
