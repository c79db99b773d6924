import { describe, expect, test } from 'vitest';
import { knownSecrets } from '../../engine/beliefs.ts';
import { findNight, type } from '../../testing/nights.ts';

describe.each([
  ['glass', 'glass gem', [['search the bar'], ['search the gem'], ["read bob's mind"]]],
  [
    'insured',
    'insurance',
    [
      ['take the lantern', 'go to the cellar', 'search'],
      ['go to the garden', 'ask tansy about the gem'],
      ["read bob's mind"],
    ],
  ],
  [
    'second-thief',
    'plan',
    [
      ['go to the garden', 'search'],
      ['go to the garden', "read tansy's mind"],
    ],
  ],
  ['false-prophet', 'false visions', [['search the hearth'], ["read wza's mind"]]],
])('the twist %s can be found out', (twist, secret, ways) => {
  test.each(ways.map((commands) => [commands.join(', '), commands]))('by: %s', (_name, commands) => {
    const knows = ({ world }) =>
      knownSecrets(world.people.player).some((claim) => claim.secret.name === secret);
    const night = findNight(
      'seer',
      (each) => each.world.marks.includes(twist) && !knows(each) && knows(type(each, ...commands)),
    );
    expect(night.world.round).toBeLessThanOrEqual(4);
  });
});
