import { describe, expect, test } from 'vitest';
import { staged, WHEN_PRESSED } from '../../testing/staged.ts';

const CAPTAIN_COMES = { here: 'brack' };
const HOMIE_HAS_IT = { holds: { who: 'homie', item: 'gem' } };
const THE_DOG = [14, 'win the dog over'];
const THE_END = Number.POSITIVE_INFINITY;
const DEAL = ['key-in-cellar', 'debt', 'insured'];

// Three ways for each calling to win, if the dice fall well. A turn or a hearing that a route does not mention is left to the informed bot.
const WALKTHROUGHS = {
  rogue: [
    {
      route: 'picks the lock in the dark, and swears to the captain that it was Homie',
      dice: { homie: 1, wza: 1 },
      moves: [
        7,
        'put out the lantern',
        'pick the lock',
        'steal the gem',
        ...THE_DOG,
        CAPTAIN_COMES,
        { here: 'bob' },
        'buy the captain a drink',
        'accuse homie',
      ],
    },
    {
      route: 'drugs Bob, opens the case with his key, sets the cook gossiping and goes over the wall',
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
      dice: { wza: 1 },
      moves: [
        'change the future: Homie steals the gem',
        'hide',
        'watch homie',
        HOMIE_HAS_IT,
        { dice: { homie: 1 } },
        'steal the gem',
        ...THE_DOG,
        CAPTAIN_COMES,
        'accuse homie',
      ],
    },
  ],
  guard: [
    {
      route: 'watches and testifies',
      dice: { homie: 1 },
      moves: ['watch homie', { did: { who: 'homie', verb: 'unlock' } }, CAPTAIN_COMES, 'accuse homie'],
    },
    {
      route: 'lets the theft happen, beats the gem out of the thief and returns it',
      moves: [
        'change the future: Homie steals the gem',
        'watch homie',
        HOMIE_HAS_IT,
        { dice: { homie: 1 } },
        'attack homie',
        'take the gem',
        'give the gem to bob',
        CAPTAIN_COMES,
        'accuse homie',
      ],
    },
    {
      route: 'sees nothing, but frightens a confession out of him',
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
      dice: { homie: 1 },
      moves: ['change the future: Homie befriends Bob', 'change the future: Bob befriends Homie'],
    },
    {
      route: "pays Homie's price, and lets fate see to Bob",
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
      moves: [
        'size up bob',
        'con bob',
        'size up homie',
        'con homie',
        'size up wza',
        'con wza',
        CAPTAIN_COMES,
        'accuse homie',
      ],
    },
    {
      route: 'blackmails with what the wizard reads, and leaves the rest to gossip',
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
      moves: [
        'size up bob',
        'con bob',
        7,
        'distract bob',
        'pick the lock',
        'steal the gem',
        { here: 'homie' },
        'give the gem to homie',
        { here: 'bob' },
        'tell bob that homie has the gem',
      ],
    },
  ],
};

describe.each(Object.keys(WALKTHROUGHS))('a %s wins who', (part) => {
  test.each(WALKTHROUGHS[part])('$route', ({ moves, dice }) => {
    const staging = { part, dice, dealt: DEAL };
    expect(staged({ ...staging, meanwhile: WHEN_PRESSED }, ...moves, THE_END).world.verdicts.player.won).toBe(
      true,
    );
    expect(staged(staging, THE_END).world.verdicts.player.won).toBe(false);
  });
});
