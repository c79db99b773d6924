import {
  type Action,
  type Attempt,
  atEachPerson,
  refuseUnlessInSight,
  theTarget,
} from '../../engine/action.ts';
import { believedWith } from '../../engine/beliefs.ts';
import { furtiveCheck } from '../../engine/checks.ts';
import { NOTHING_NEW } from '../../engine/deed-rule.ts';
import { entry, type Id } from '../../engine/id.ts';
import type { Intent } from '../../engine/intent.ts';
import { miss } from '../../engine/noticing.ts';
import type { Step } from '../../engine/requests.ts';
import { DC } from '../../engine/skills.ts';
import { isKind, itemIs } from '../../engine/stage.ts';
import { itemsWithinReach, type View, withinReach } from '../../engine/view.ts';
import { firstTime, personOf, placeOfItem } from '../../engine/world.ts';
import { spelt } from '../../language/commands.ts';
import { cueFor } from '../../language/cue.ts';
import { aimed, portableIn } from '../../language/reading/clause.ts';
import { anyOf } from '../../language/reading/words.ts';
import { failed } from '../../language/wording.ts';
import { moveCoins, readIfClue, receive } from '../items/handling.ts';
import { preciousOmen } from '../items/kinds.ts';
import { furtively } from '../stealth/notice.ts';
import { halfOfPurse } from '../talk/concessions.ts';
import { challenge, offend, takeOffence, theft } from './offence.ts';

declare module '../../engine/events.ts' {
  interface Deeds {
    stole: { item: Id; from: Id; success: boolean };
    pickpocketed: { target: Id; coins: number; success: boolean };
  }
}

function difficulty(view: View, target: Id): number {
  const keeper = view.stage.cast[target] ? target : believedWith(view.self, target);
  if (keeper && view.stage.cast[keeper]) return DC.medium;
  const locked = keeper && isKind(view.stage, keeper, 'container') && !view.self.seenOpen.includes(keeper);
  return locked ? DC['very hard'] : DC.easy;
}

function* pickPocket(attempt: Attempt): Step<boolean> {
  const { world, actor, target, success, show } = attempt;
  const victim = personOf(world, target);
  const coins = success && firstTime(victim, `robbed by ${actor.id}`) ? halfOfPurse(victim) : 0;
  moveCoins(victim, actor, coins);
  yield* challenge(
    world,
    show({ kind: 'pickpocketed', actor: actor.id, target, coins, success }, furtively(attempt)),
    target,
  );
  return success;
}

export const steal: Action<'stole' | 'pickpocketed'> = {
  cost: 'round',
  quiet: true,
  offers: (view) => [
    ...itemsWithinReach(view)
      .filter(
        (item) =>
          isKind(view.stage, item, 'treasure') || view.stage.cast[believedWith(view.self, item) ?? ''],
      )
      .map((target): Intent => ({ verb: 'steal', target })),
    ...atEachPerson(view, 'steal'),
  ],
  complete: (_view, intent) => (intent.item ? { ...intent, target: intent.item, item: undefined } : intent),
  refuse(view, { target }) {
    if (target === undefined || view.stage.places[target]) return { why: 'needs', what: 'item' };
    if (view.stage.cast[target]) return refuseUnlessInSight(view, target);
    if (view.carrying.includes(target)) return { why: 'carrying', id: target };
    if (itemIs(view.stage, target, 'fixed')) return { why: 'fixed', id: target };
    return withinReach(view, target) ? undefined : { why: 'absent', id: target };
  },
  approaches: theTarget,
  check: (view, intent) =>
    furtiveCheck(view, intent, intent.target as Id, difficulty(view, intent.target as Id)),
  *resolve(attempt) {
    const { world, actor, view, target: item, success, show } = attempt;
    if (world.stage.cast[item]) return yield* pickPocket(attempt);
    const from = believedWith(view.self, item) as Id;
    const { spot } = entry(world.things, item);
    const there = spot && placeOfItem(world, item) === actor.place && Object.values(spot).includes(from);
    if (!there) {
      miss(world, actor, item);
      return false;
    }
    if (success) receive(world, actor, item);
    const event = show({ kind: 'stole', actor: actor.id, item, from, success }, furtively(attempt));
    if (success) readIfClue(world, actor, item);
    yield* challenge(world, event, from);
    return success;
  },

  omen: (act, stage) => preciousOmen(act, stage) ?? 35,
  deeds: {
    stole: {
      traits: ['furtive', 'alarming'],
      shows: ({ actor, item, success }, _, world) => theft(world, actor, item, success),
      affects: ({ actor, from }, witness, world) => offend(world, witness, actor, from, 2),
      words: {
        tellings: {
          stole: [
            "{item} is there, and then it is in {actor's} sleeve.",
            '{actor} [reach] out as if to stretch, and {item} goes with {actor.them}.',
          ],
          'stole.fail': [
            '{actor} [reach] for {item}, and [come] away with nothing.',
            "{actor's} fingers get within an inch of {item}, and no nearer.",
          ],
          'stole.person': ['{actor} [brush] past {from.object}, and {item} changes owners.'],
        },
        variety: (deed, { stage }) => [failed(deed) || (deed.from in stage.cast && 'person')],
        salience: 'essential',
        recap: ({ item, success }, stage) =>
          success
            ? '{actor} stole {item}'
            : itemIs(stage, item, 'precious') && '{actor} tried for {item}, and missed',
        retort: ({ item }) => cueFor('caught.theft', undefined, { item }),
      },
    },
    pickpocketed: {
      traits: ['furtive'],
      shows: NOTHING_NEW,
      affects: takeOffence,
      words: {
        tellings: {
          pickpocketed: ['{actor} [bump] into {target.object} and [come] away {coins} heavier.'],
          'pickpocketed.empty': ["{actor} [dip] into {target's} pocket and [find] only fluff."],
          'pickpocketed.fail': ["{actor's} hand goes into {target's} pocket, and has trouble getting out."],
        },
        variety: (deed) => [failed(deed) || (deed.coins === 0 && 'empty')],
        salience: 'essential',
        roll: 'rob',
        recap: ({ success }) => success && "{actor} picked {target's} pocket",
        retort: () => cueFor('caught.pocket'),
      },
    },
  },
  words: {
    group: 'Skulduggery',
    label: ({ target = '' }, { stage }) =>
      target in stage.cast ? "[pick] {target's} pocket" : '[steal] {target}',
    command: (intent, view) =>
      view.stage.cast[intent.target ?? ''] ? `pick ${intent.target}'s pocket` : spelt('steal', intent, view),
    senses: {
      steal: {
        read(clause) {
          const {
            words,
            person,
            strays,
            scene: { view },
          } = clause;
          const item = portableIn(clause);
          const target =
            (isKind(view.stage, item, 'container') ? view.stage.prize : item) ??
            person ??
            (anyOf('it')(words) && strays.length === 0 ? view.stage.prize : undefined);
          return aimed(clause, { verb: 'steal', target });
        },
      },
      pickpocket: {
        read(clause) {
          const {
            person,
            scene: { view },
          } = clause;
          const item = portableIn(clause);
          return aimed(clause, {
            verb: 'steal',
            target: item && (!person || believedWith(view.self, item) === person) ? item : person,
          });
        },
      },
    },
  },
};
