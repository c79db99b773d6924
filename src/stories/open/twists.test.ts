import { describe, expect, test } from 'vitest';
import { knownSecrets } from '../../engine/beliefs.ts';
import { staged } from '../../testing/staged.ts';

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
    const staging = { part: 'seer', dealt: [twist] };
    const night = staged(staging, ...commands);
    expect([knows(staged(staging)), knows(night)]).toEqual([false, true]);
    expect(night.world.round).toBeLessThanOrEqual(4);
  });
});
