import { type Action, refuseUnlessCarrying, refuseUnlessInSight } from '../../engine/action.ts';
import { furtiveCheck, skillCheck, watchOver } from '../../engine/checks.ts';
import { NOTHING_NEW } from '../../engine/deed-rule.ts';
import { entry, type Id } from '../../engine/id.ts';
import type { Intent } from '../../engine/intent.ts';
import { only, ROOM, record } from '../../engine/perception.ts';
import { DC } from '../../engine/skills.ts';
import { itemIs } from '../../engine/stage.ts';
import { is, personOf } from '../../engine/world.ts';
import { cueFor } from '../../language/cue.ts';
import { aimed, noMove, portableIn } from '../../language/reading/clause.ts';
import { anyOf } from '../../language/reading/words.ts';
import { challenge, takeOffence } from '../crime/offence.ts';
import { receive } from '../items/handling.ts';
import { furtively } from './notice.ts';

declare module '../../engine/events.ts' {
  interface Deeds {
    hid: { success: boolean };
    vanished: object;
    stashed: { item: Id; place: Id };
    planted: { target: Id; item: Id; success: boolean };
  }
}

const isOnOwnPerson = anyOf(
  '(my|your) (\\w+ )?(boots?|pockets?|sleeves?|coat|cloak|shirt|hat|socks?|bag|pouch|belt|tunic|hair)',
);

/** With no target the actor hides. With an item, it is stashed here or planted `on` somebody. */
export const hide: Action<'hid' | 'vanished' | 'stashed' | 'planted'> = {
  cost: 'round',
  quiet: true,
  offers: (view) => [
    { verb: 'hide' },
    ...view.carrying.map((target): Intent => ({ verb: 'hide', target })),
    ...view.carrying
      .filter((item) => itemIs(view.stage, item, 'precious') || view.stage.items[item]?.evidence)
      .flatMap((target) => view.others.map(({ id }): Intent => ({ verb: 'hide', target, on: id }))),
  ],
  refuse(view, { target, on }) {
    if (target === undefined)
      return is(view.self, 'hidden', view.round) ? { why: 'already-so', id: view.self.id } : undefined;
    return refuseUnlessCarrying(view, target) ?? (on ? refuseUnlessInSight(view, on) : undefined);
  },
  approaches: (_view, { on }) => on,
  check(view, intent) {
    if (intent.on) return furtiveCheck(view, intent, intent.on, DC.medium);
    if (intent.target) return undefined;
    const needed = Math.max(DC.easy, watchOver(view, view.self.id).alertness - 3);
    return skillCheck(view, intent, ['Stealth'], needed);
  },
  *resolve(attempt) {
    const { world, actor, view, intent, success, show } = attempt;
    const { target: item, on } = intent;
    if (item === undefined) {
      if (success) actor.conditions.hidden = world.stage.rounds;
      show({ kind: 'hid', actor: actor.id, success }, success ? only(actor.id) : ROOM);
      if (success)
        record(world, { kind: 'vanished', actor: actor.id }, only(...view.others.map(({ id }) => id)));
    } else if (on) {
      if (success) receive(world, personOf(world, on), item);
      yield* challenge(
        world,
        show({ kind: 'planted', actor: actor.id, target: on, item, success }, furtively(attempt)),
        on,
      );
    } else {
      entry(world.things, item).spot = { place: actor.place, hidden: true };
      show({ kind: 'stashed', actor: actor.id, item, place: actor.place }, furtively(attempt));
    }
    return success;
  },

  omen: () => 10,
  deeds: {
    hid: {
      traits: [],
      shows: NOTHING_NEW,
      words: {
        tellings: {
          hid: [
            'You find a shadow that is just your size.',
            'You step behind something, and the room forgets you.',
          ],
          'hid.fail': ['{actor} [crouch] behind something that is not as wide as {actor.they} hoped.'],
        },
        salience: 'notable',
      },
    },
    vanished: {
      traits: [],
      shows: NOTHING_NEW,
      words: {
        tellings: {
          vanished: ['{actor} was here a moment ago. You did not see {actor.them} go.'],
        },
        salience: 'essential',
      },
    },
    stashed: {
      traits: [],
      shows: ({ item, place }) => [{ kind: 'at', thing: item, place }],
      words: {
        tellings: {
          stashed: ['{actor} [tuck] {item} out of sight {place.where}.'],
        },
        salience: 'notable',
        recap: () => '{actor} hid {item} {place.where}',
      },
    },
    planted: {
      traits: ['furtive'],
      shows: ({ actor, target, item, success }) => [{ kind: 'has', who: success ? target : actor, item }],
      affects: takeOffence,
      words: {
        tellings: {
          planted: ["{actor} [ease] {item} into {target's} pocket."],
          'planted.fail': ["{actor} [try] to slip {item} into {target's} pocket, and it snags."],
        },
        salience: 'essential',
        roll: 'frame',
        recap: ({ success }) => success && '{actor} planted {item} on {target.object}',
        retort: () => cueFor('caught.pocket'),
      },
    },
  },
  words: {
    group: 'Skulduggery',
    label: ({ target, on }) =>
      on ? '[plant] {target} on {on.object}' : target ? '[stash] {target}' : '[hide]',
    command: 'hide',
    senses: {
      hide: { read: () => ({ verb: 'hide' }) },
      stash: {
        read: (clause) => {
          const target = portableIn(clause);
          if (target && clause.scene.view.carrying.includes(target) && isOnOwnPerson(clause.words))
            return noMove('It is out of sight already, for as long as nobody searches you.');
          return target ? { verb: 'hide', target } : aimed(clause, { verb: 'hide' });
        },
      },
      plant: {
        read: (clause) => {
          const [target, on] = [portableIn(clause), clause.person];
          return target && on ? { verb: 'hide', target, on } : noMove('Plant what, on whom?');
        },
      },
    },
  },
};
