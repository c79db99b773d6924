import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { knownSecrets } from '../../engine/beliefs.ts';
import { nightOf, sessionOf } from '../../testing/nights.ts';

const lines = readFileSync(new URL('../../../../shared/samples/table-talk.txt', import.meta.url), 'utf8')
  .trim()
  .split(/\r?\n/);

test("real players' table talk is heard, costs nothing and draws out no secret", async () => {
  const unheard = [];
  const costly = [];
  for (const line of lines) {
    const night = nightOf(1);
    const { player } = night.world.people;
    const means = () => `${night.world.round} ${player.coins} ${knownSecrets(player).length}`;
    const before = means();
    if (!(await sessionOf(night).send(line)).accepted) unheard.push(line);
    if (means() !== before) costly.push(line);
  }
  expect(costly).toEqual([]);
  expect(unheard.length / lines.length, unheard.join('\n')).toBeLessThanOrEqual(0.05);
});
