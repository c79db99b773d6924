import { describe, expect, test } from 'vitest';
import { nightOf, type, waitUntil } from '../../testing/nights.ts';

// Three ways for each calling to win, each with a seed on which its dice fall well. A number waits
// until that round, and every walkthrough then waits for the verdict.
const WALKTHROUGHS = {
  rogue: [
    {
      route: 'picks the lock in the dark, and swears to the captain that it was Homie',
      seed: 1,
      moves: [
        7,
        'put out the lantern',
        'pick the lock',
        'steal the gem',
        19,
        'buy the captain a drink',
        'accuse homie',
      ],
    },
    {
      route: 'drugs Bob, opens the case with his key, sets the cook gossiping and goes over the wall',
      seed: 19,
      moves: [
        'go to the cellar',
        'take the mushroom',
        'search the cellar',
        'go to the bar',
        'buy bob a drink',
        'use the mushroom on bob',
        'unlock the case',
        'steal the gem',
        'go to the garden',
        'lie to tansy that homie took the gem',
        'climb the wall',
      ],
    },
    {
      route: "lets a fate do the stealing, and then picks the thief's pocket",
      seed: 32,
      moves: [
        'see the future',
        'change the future: Homie steals the gem',
        'watch homie',
        6,
        'steal the gem',
        19,
        'accuse homie',
      ],
    },
  ],
  guard: [
    {
      route: 'hides, watches and testifies',
      seed: 17,
      moves: [7, 'hide', 'watch homie', 19, 'accuse homie'],
    },
    {
      route: 'lets the theft happen, beats the gem out of the thief and returns it',
      seed: 80,
      moves: [
        'change the future: Homie steals the gem',
        'watch homie',
        6,
        'attack homie',
        'take the gem',
        'give the gem to bob',
        19,
        'accuse homie',
      ],
    },
    {
      route: 'sees nothing, but frightens a confession out of him',
      seed: 15,
      moves: [
        'size up homie',
        "read homie's mind",
        'go to the attic',
        18,
        'go to the bar',
        'threaten homie',
        'accuse homie',
      ],
    },
  ],
  seer: [
    {
      route: 'learns what Homie needs, and talks everyone round',
      seed: 7,
      moves: [
        "read homie's mind",
        'persuade homie to give up',
        'persuade homie to make peace with bob',
        'buy bob a drink',
        'persuade bob to make peace with homie',
      ],
    },
    {
      route: 'persuades nobody, and writes it all down',
      seed: 9,
      moves: ['change the future: Homie gives the gem to Bob'],
    },
    {
      route: "pays Homie's price, and lets fate see to Bob",
      seed: 2,
      moves: [
        'give homie 10 coins',
        'persuade homie to give up',
        'persuade homie to make peace with bob',
        'change the future: Bob befriends Homie',
      ],
    },
  ],
  charlatan: [
    {
      route: 'cons three purses, and lies to the captain',
      seed: 12,
      moves: [
        'size up bob',
        'con bob',
        'size up homie',
        'con homie',
        'size up wza',
        'con wza',
        19,
        'accuse homie',
      ],
    },
    {
      route: 'blackmails with what the wizard reads, and leaves the rest to gossip',
      seed: 3,
      moves: [
        "read bob's mind",
        'blackmail bob',
        "read homie's mind",
        'blackmail homie',
        'go to the attic',
        'take the tome',
        'go to the hearth',
        'give the tome to wza',
        'persuade wza to pay me',
      ],
    },
    {
      route: 'steals the gem, sells it to Homie and informs on him',
      seed: 75,
      moves: [
        'size up bob',
        'con bob',
        7,
        'distract bob',
        'pick the lock',
        'steal the gem',
        'give the gem to homie',
        'tell bob that homie has the gem',
      ],
    },
  ],
};

describe.each(Object.keys(WALKTHROUGHS))('a %s wins who', (calling) => {
  test.each(WALKTHROUGHS[calling])('$route', ({ seed, moves }) => {
    const night = nightOf(seed, calling);
    for (const move of moves) (typeof move === 'number' ? waitUntil : type)(night, move);
    const failures = night.world.chronicle.filter(({ actor, success }) => actor === 'player' && !success);
    expect(failures).toEqual([]);
    expect(waitUntil(night).world.verdicts.player.won).toBe(true);
    expect(waitUntil(nightOf(seed, calling)).world.verdicts.player.won).toBe(false);
  });
});
