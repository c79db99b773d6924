import { type Action, refuseUnlessCarrying } from '../../engine/action.ts';
import { entry, type Id } from '../../engine/id.ts';
import type { Intent } from '../../engine/intent.ts';
import { ROOM } from '../../engine/perception.ts';
import { isKind, itemIs, itemsOfKind } from '../../engine/stage.ts';
import { type View, withinReach } from '../../engine/view.ts';
import { personOf } from '../../engine/world.ts';
import { aimed, itemOfKind, portableIn } from '../../language/reading/clause.ts';
import { coinsIn } from '../../language/reading/nouns.ts';
import { anyOf } from '../../language/reading/words.ts';
import { isKeyholder } from './kinds.ts';
import { isTip, readGive } from './read-gift.ts';

declare module '../../engine/events.ts' {
  interface Deeds {
    dropped: { item: Id; into?: Id };
  }
}

function canOpen(view: View, container: Id): boolean {
  return withinReach(view, container) && (isKeyholder(view) || view.self.seenOpen.includes(container));
}

/** Something precious goes back where it belongs, if that is here and the actor can get it open. */
function restingPlace(view: View, { target, on }: Intent): Id | undefined {
  if (on || !itemIs(view.stage, target, 'precious')) return on;
  return itemsOfKind(view.stage, 'container').find((container) => canOpen(view, container));
}

export const drop: Action<'dropped'> = {
  cost: 'round',
  offers: ({ carrying }) => carrying.map((target) => ({ verb: 'drop', target })),
  complete: (view, intent) =>
    intent.on && intent.on === restingPlace(view, { ...intent, on: undefined })
      ? { ...intent, on: undefined }
      : intent,
  refuse(view, { target, on }) {
    const isShut = on !== undefined && !(isKind(view.stage, on, 'container') && canOpen(view, on));
    return (isShut ? { why: 'shut', id: on } : undefined) ?? refuseUnlessCarrying(view, target);
  },
  approaches: restingPlace,
  resolve({ world, actor, view, intent, target: item, show }) {
    const into = restingPlace(view, intent);
    entry(world.things, item).spot = into ? { inside: into } : { place: actor.place, hidden: false };
    show({ kind: 'dropped', actor: actor.id, item, into }, ROOM);
    return true;
  },

  omen: () => 10,
  deeds: {
    dropped: {
      traits: [],
      shows: ({ actor, item, into }, _, world) => [
        { kind: 'at', thing: item, place: into ?? (personOf(world, actor).place as Id) },
      ],
      words: {
        tellings: {
          dropped: ['{actor} [let] go of {item}.'],
          'dropped.into': ['{actor} [settle] {item} in {into}.'],
        },
        variety: ({ into }) => [into && 'into'],
        salience: 'notable',
      },
    },
  },
  words: {
    group: 'Take or use',
    label: ({ on }) => (on ? '[put] {target} in {on}' : '[put] down {target}'),
    ownLabel: (intent, view) => (intent.on ? undefined : restingPlace(view, intent) && 'put {target} back'),
    command: 'drop',
    senses: {
      drop: {
        read(clause) {
          const [target, container] = [portableIn(clause), itemOfKind(clause, 'container')];
          if (coinsIn(clause.words) && !clause.item)
            return clause.person || isTip(clause.words) ? readGive(clause) : { verb: 'drop' };
          return aimed(clause, {
            verb: 'drop',
            target,
            on: container !== target && anyOf('in|into|inside')(clause.words) ? container : undefined,
          });
        },
      },
    },
  },
};
