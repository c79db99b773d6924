import { opposedBy, skillCheck } from '../checks.ts';
import { drawRetort } from '../conversation.ts';
import { turnEveryHead } from '../deeds.ts';
import { entry, type Id } from '../id.ts';
import { ROOM, record } from '../perception.ts';
import { isKind } from '../stage.ts';
import { atEachPerson, refuseUnlessInSight, theTarget, type Verb } from '../verb.ts';
import { carried } from '../view.ts';
import { carriedBy, personOf } from '../world.ts';

/** Nobody dies. Win or lose, everyone looks the other way, and the loser drops what they value. */
export const attack: Verb = {
  cost: 'round',
  offers: (view) => atEachPerson(view, 'attack'),
  refuse: (view, { target }) => refuseUnlessInSight(view, target),
  approaches: theTarget,
  check: (view, intent) =>
    skillCheck(view, intent, ['Athletics', 'Acrobatics'], 0, {
      ...opposedBy(view, intent.target as Id, 'Athletics'),
      modifiers: carried(view, 'din') ? [{ name: 'armed', value: 2 }] : [],
    }),
  *resolve({ world, actor, target, success, show }) {
    const event = show({ kind: 'brawled', actor: actor.id, target, success }, ROOM);
    yield* drawRetort(world, event, target);
    const loser = personOf(world, success ? target : actor.id);
    const item = carriedBy(world, loser.id).find(
      (id) => isKind(world.stage, id, 'treasure') || isKind(world.stage, id, 'key'),
    );
    if (item) {
      entry(world.things, item).spot = { place: actor.place, hidden: false };
      record(world, { kind: 'dropped', actor: loser.id, item }, ROOM);
    }
    turnEveryHead(world, actor);
    return success;
  },
};
