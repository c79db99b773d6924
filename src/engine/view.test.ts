import fc from 'fast-check';
import { expect, test } from 'vitest';
import { BOTS } from '../match/forecast/bots.ts';
import { playBotMove } from '../match/forecast/simulate.ts';
import { acting } from '../minds/model/acting.ts';
import { choose } from '../minds/offline/choose.ts';
import { persona } from '../testing/context.ts';
import { howMany, nightOf, playerView } from '../testing/nights.ts';
import { legalMoves } from './moves.ts';
import { record } from './perception.ts';
import { sameRoom } from './stage.ts';
import { viewOf } from './view.ts';
import { copyWorld, present } from './world.ts';

const at = (list, index) => list[index % list.length];
const othersOf = (world, me) => Object.values(world.people).filter((person) => person !== me);
const outOfSight = (world, me) =>
  othersOf(world, me).filter(({ place }) => place && !sameRoom(world.stage, place, me.place));

/** Each changes a fact that `me` has no way of perceiving. */
const UNSEEN_CHANGES = {
  'an item is moved, hidden or pocketed': (world, me, n) => {
    const movable = Object.entries(world.things).filter(
      ([id, { spot }]) => spot?.holder !== me.id && !['lantern', 'case'].includes(id),
    );
    at(movable, n)[1].spot =
      n % 2 ? { holder: at(othersOf(world, me), n).id } : { place: 'attic', hidden: true };
  },
  'the case is opened or shut': (world) => {
    world.things.case.open = !world.things.case.open;
  },
  'what an item would reveal is changed': (world) => {
    world.things.gem.reveals = { kind: 'missing', item: 'key' };
  },
  "somebody else's mind and purse are changed": (world, me, n) => {
    Object.assign(at(othersOf(world, me), n), {
      beliefs: [],
      wants: [],
      coins: n,
      agreements: [],
      visions: [],
    });
  },
  'somebody starts to watch in secret': (world, me, n) => {
    const watcher = at(othersOf(world, me), n);
    if (!watcher.watching?.openly) watcher.watching = { target: me.id, until: 99, openly: false };
  },
  'somebody out of sight creeps into the room': (world, me, n) => {
    const lurker = at(
      outOfSight(world, me).filter(({ id }) => world.things.lantern.spot?.holder !== id),
      n,
    );
    if (lurker) Object.assign(lurker, { place: me.place, conditions: { hidden: 99 } });
  },
  'something is done in another room': (world, me, n) => {
    const thief = at(outOfSight(world, me), n);
    if (thief)
      record(
        world,
        { kind: 'stole', actor: thief.id, item: 'gem', from: 'case', success: true },
        { to: 'room' },
      );
  },
  'the twist is another': (world) => {
    world.marks = ['glass'];
  },
};

function knowledgeOf(world, id) {
  const view = viewOf(world, id);
  const { user, shape } = acting(persona('bob'), view);
  return JSON.stringify({ view, moves: legalMoves(view), plan: choose(view), prompt: { user, shape } });
}

test.each(Object.keys(UNSEEN_CHANGES))(
  "a character's view, moves and prompt are the same when, unseen, %s",
  (name) => {
    const property = fc.property(
      fc.nat(1000),
      fc.nat(30),
      fc.nat(1000),
      fc.constantFrom('random', 'informed'),
      (seed, moves, n, botName) => {
        const night = nightOf(seed);
        const bot = BOTS[botName]();
        for (let move = 0; move < moves && night.world.round < 24; move++) playBotMove(night, 'player', bot);
        const { id } = at(present(night.world), n >> 3);
        const changed = copyWorld(night.world);
        UNSEEN_CHANGES[name](changed, changed.people[id], n);
        expect(knowledgeOf(changed, id)).toBe(knowledgeOf(night.world, id));
      },
    );
    fc.assert(property, { seed: 1, numRuns: howMany(12, 500) });
  },
);

test("the player's opening view is the same whatever was dealt, and does not hold the seed", () => {
  const opening = (seed) => JSON.stringify({ ...playerView(nightOf(seed)), whim: 0 });
  expect(new Set([1, 2, 3, 4, 5, 6, 7, 8, 987654321].map(opening)).size).toBe(1);
  expect(JSON.stringify(playerView(nightOf(987654321)))).not.toContain('987654321');
});
