import { type Action, theTarget } from '../../engine/action.ts';
import { believedWith } from '../../engine/beliefs.ts';
import { edges, furtiveCheck, skillCheck, watchOver } from '../../engine/checks.ts';
import { NOTHING_NEW } from '../../engine/deed-rule.ts';
import { entry, type Id } from '../../engine/id.ts';
import { only, ROOM, record } from '../../engine/perception.ts';
import { DC } from '../../engine/skills.ts';
import { isKind, itemIs, itemsOfKind } from '../../engine/stage.ts';
import { carried, withinReach } from '../../engine/view.ts';
import { cueFor } from '../../language/cue.ts';
import { aimed, itemOfKind } from '../../language/reading/clause.ts';
import { failed } from '../../language/wording.ts';
import { isKeyholder } from '../items/kinds.ts';
import { keyFor, nearestLock } from '../items/locks.ts';
import { clearsObstacle } from '../items/obstacles.ts';
import { furtively } from '../stealth/notice.ts';
import { challenge, takeOffence, theft } from './offence.ts';

declare module '../../engine/events.ts' {
  interface Deeds {
    unblocked: { target: Id };
    unlocked: { item: Id; withKey: boolean; contents: Id[]; success: boolean };
    opened: { item: Id };
  }
}

export const unlock: Action<'unlocked' | 'opened' | 'unblocked'> = {
  cost: 'round',
  quiet: true,
  offers: ({ stage }) => itemsOfKind(stage, 'container').map((target) => ({ verb: 'unlock', target })),
  complete: (view, intent) => (intent.target ? intent : { ...intent, target: nearestLock(view) }),
  refuse(view, { target }) {
    if (target === undefined || !isKind(view.stage, target, 'container'))
      return { why: 'needs', what: 'item' };
    if (!withinReach(view, target)) return { why: 'absent', id: target };
    return view.self.seenOpen.includes(target) ? { why: 'already-open', id: target } : undefined;
  },
  approaches: theTarget,
  check(view, intent) {
    const container = intent.target as Id;
    if (isKeyholder(view)) return undefined;
    if (keyFor(view, container))
      return furtiveCheck(view, intent, container, 0, { modifiers: [{ name: 'key', value: 5 }] });
    // A lock takes minutes, so what matters is whether anyone sharp is looking all that while.
    const { alertness } = watchOver(view, container);
    const watched = alertness >= DC.medium;
    return skillCheck(
      view,
      intent,
      ["Thieves' tools"],
      Math.max(carried(view, 'picks') ? DC.medium : DC.hard, alertness),
      {
        advantage: edges({ unwatched: !watched }),
        disadvantage: edges({ watched }),
      },
    );
  },
  // A key that has rattled can simply be turned again.
  retryAfter: (view, { target }) => (keyFor(view, target) ? 0 : undefined),
  *resolve(attempt) {
    const { world, actor, view, target: item, success, show } = attempt;
    const container = entry(world.things, item);
    if (container.open) {
      record(world, { kind: 'found-open', actor: actor.id, item }, only(actor.id));
      return false;
    }
    if (clearsObstacle(attempt, item)) return false;
    container.open = success;
    if (isKeyholder(view)) {
      show({ kind: 'opened', actor: actor.id, item }, ROOM);
      return true;
    }
    const withKey = keyFor(view, item) !== undefined;
    const contents = Object.entries(world.things).flatMap(([id, { spot }]) =>
      spot && 'inside' in spot && spot.inside === item ? id : [],
    );
    yield* challenge(
      world,
      show({ kind: 'unlocked', actor: actor.id, item, withKey, contents, success }, furtively(attempt)),
    );
    return success;
  },

  omen: () => 50,
  deeds: {
    unlocked: {
      traits: ['furtive', 'alarming'],
      shows: (deed, witness, world) =>
        itemsOfKind(world.stage, 'treasure')
          .filter((item) => believedWith(witness, item) === deed.item)
          .flatMap((item) => theft(world, deed.actor, item, false)),
      affects(deed, witness, world) {
        if (deed.success) witness.seenOpen.push(deed.item);
        takeOffence(deed, witness, world);
      },
      words: {
        tellings: {
          unlocked: ['{actor} [work] at the lock. One pin, two, and {item} sighs open.'],
          'unlocked.fail': [
            '{actor} [work] at the lock on {item}, and the last pin will not go.',
            '{actor} [try] the lock on {item}. Something inside goes tink, and holds.',
          ],
          'unlocked.key': ['{actor} [turn] the key, and {item} opens without a sound.'],
          'unlocked.key.fail': [
            '{actor} [get] the key as far as the lock, where it rattles like a dinner bell.',
          ],
        },
        variety: (deed) => [deed.withKey && 'key', failed(deed)],
        salience: 'essential',
        recap: ({ success }) => (success ? '{actor} got {item} open' : '{actor} tried the lock, and failed'),
        retort: () => cueFor('caught.lock'),
      },
    },
    unblocked: {
      traits: ['public', 'alarming'],
      shows: NOTHING_NEW,
      words: {
        tellings: {
          unblocked: [
            '{actor} [find] the lock on {target} jammed, and [make] a great deal of noise about clearing it.',
          ],
          'unblocked.way': ['{actor} [find] {target} barred, and [lose] a while in clearing the way.'],
        },
        variety: ({ target }, { stage }) => [target in stage.places && 'way'],
        salience: 'essential',
      },
    },
    opened: {
      traits: [],
      shows: NOTHING_NEW,
      affects: ({ item }, witness) => witness.seenOpen.push(item),
      words: {
        tellings: {
          opened: ['{actor} [thumb] a hidden catch, and {item} swings open.'],
        },
        salience: 'essential',
      },
    },
  },
  words: {
    group: 'Skulduggery',
    label: '[unlock] {target}',
    ownLabel({ target }, view) {
      if (!isKind(view.stage, target, 'container') || isKeyholder(view)) return undefined;
      return keyFor(view, target) ? 'unlock {target} with the key' : 'pick the lock on {target}';
    },
    command: 'unlock',
    senses: {
      unlock: {
        read(clause) {
          const {
            place,
            item,
            scene: { view },
          } = clause;
          const container = itemOfKind(clause, 'container');
          const isTool = isKind(view.stage, item, 'key') || isKind(view.stage, item, 'picks');
          // A door or a book is opened in order to look.
          if (!container && !isTool && (place ?? item) && !itemIs(view.stage, item, 'precious'))
            return { verb: 'look', target: place ?? item };
          const target = container ?? nearestLock(view);
          return container || isTool || aimed(clause, { verb: 'unlock' })
            ? { verb: 'unlock', target }
            : undefined;
        },
      },
    },
  },
};
