import { type Action, theTarget } from '../../engine/action.ts';
import { believedWith } from '../../engine/beliefs.ts';
import { entry, type Id } from '../../engine/id.ts';
import { miss } from '../../engine/noticing.ts';
import { ROOM } from '../../engine/perception.ts';
import { isKind, itemIs } from '../../engine/stage.ts';
import { itemsWithinReach, withinReach } from '../../engine/view.ts';
import { holderOf, placeOfItem } from '../../engine/world.ts';
import type { Builder } from '../../language/reading/clause.ts';
import { aimed, noMove, portableIn } from '../../language/reading/clause.ts';
import { mentionsIn } from '../../language/reading/nouns.ts';
import { anyOf, wordsOf } from '../../language/reading/words.ts';
import { guardOf } from '../crime/guarding.ts';
import { readIfClue, receive } from './handling.ts';
import { isKeyholder, preciousOmen } from './kinds.ts';

declare module '../../engine/events.ts' {
  interface Deeds {
    took: { item: Id };
  }
}

/** Things are taken one to a round, so "everything" is the first that is lying loose and is not excepted. */
const readTaking: Builder = (clause) => {
  const {
    words,
    line,
    scene: { view },
  } = clause;
  if (!anyOf('all|everything')(words) || clause.item)
    return aimed(clause, { verb: 'take', target: portableIn(clause) });
  const excepted = mentionsIn(wordsOf(line), { view }).map(({ id }) => id);
  const target = itemsWithinReach(view).find(
    (item) => !excepted.includes(item) && !take.refuse?.(view, { verb: 'take', target: item }),
  );
  return target ? { verb: 'take', target } : noMove('There is nothing else lying loose.');
};

export const take: Action<'took'> = {
  cost: 'round',
  offers: (view) => itemsWithinReach(view).map((target) => ({ verb: 'take', target })),
  // Helping oneself to what is in somebody's keeping is stealing, whatever one calls it.
  complete(view, intent) {
    const keeper = intent.target && believedWith(view.self, intent.target);
    const mayOpen = isKind(view.stage, keeper, 'container') && isKeyholder(view);
    const kept = keeper && keeper !== view.self.id && !view.stage.places[keeper] && !mayOpen;
    return kept ? { ...intent, verb: 'steal' } : intent;
  },
  refuse(view, intent) {
    const { target } = intent;
    if (target === undefined || !view.stage.items[target]) return { why: 'needs', what: 'item' };
    if (view.carrying.includes(target)) return { why: 'carrying', id: target };
    if (!withinReach(view, target)) return { why: 'absent', id: target };
    if (itemIs(view.stage, target, 'fixed')) return { why: 'fixed', id: target };
    return take.complete?.(view, intent).verb === 'steal' ? { why: 'kept', id: target } : undefined;
  },
  approaches: theTarget,
  resolve({ world, actor, view, target: item, show }) {
    const { spot } = entry(world.things, item);
    const lockedAway = spot && 'inside' in spot && !guardOf(world.stage, actor, item) && !isKeyholder(view);
    if (holderOf(world, item) || lockedAway || placeOfItem(world, item) !== actor.place) {
      miss(world, actor, item);
      return false;
    }
    receive(world, actor, item);
    show({ kind: 'took', actor: actor.id, item }, ROOM);
    readIfClue(world, actor, item);
    return true;
  },

  omen: (act, stage) => preciousOmen(act, stage) ?? 35,
  deeds: {
    took: {
      traits: ['discreet'],
      shows: ({ actor, item }) => [{ kind: 'has', who: actor, item }],
      words: {
        tellings: {
          took: ['{actor} [pick] up {item}.'],
        },
        salience: 'notable',
        recap: ({ item }, stage) => itemIs(stage, item, 'notable') && '{actor} picked up {item}',
      },
    },
  },
  words: {
    group: 'Take or use',
    label: '[take] {target}',
    command: 'take',
    senses: { take: { read: readTaking } },
  },
};
