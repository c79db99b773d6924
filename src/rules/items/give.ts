import { type Action, refuseUnlessCarrying, refuseUnlessInSight, theTarget } from '../../engine/action.ts';
import { genuine } from '../../engine/beliefs.ts';
import { NOTHING_NEW } from '../../engine/deed-rule.ts';
import type { Id } from '../../engine/id.ts';
import type { Intent } from '../../engine/intent.ts';
import { only, type Reach, ROOM, record } from '../../engine/perception.ts';
import { itemIs } from '../../engine/stage.ts';
import type { View } from '../../engine/view.ts';
import type { WantOf } from '../../engine/wants.ts';
import { firstTime, type Person, personOf, shiftTrust, type World } from '../../engine/world.ts';
import { type Cue, cueFor } from '../../language/cue.ts';
import { isOwed, oblige } from '../agreements/records.ts';
import { guardOf } from '../crime/guarding.ts';
import { drawRetort } from '../talk/conversation.ts';
import { moveCoins, pay, readIfClue, receive } from './handling.ts';
import { preciousOmen } from './kinds.ts';
import { readGive } from './read-gift.ts';

declare module '../../engine/events.ts' {
  interface Deeds {
    gave: { target: Id; item: Id };
    paid: { target: Id; coins: number };
    obliged: { target: Id };
  }
}

const USUAL_SUMS = [1, 5, 10, 15];

function meetsPrice({ price }: Person, { item, coins = 0 }: Intent): boolean {
  return item ? price.item === item : coins >= (price.coins ?? Number.POSITIVE_INFINITY);
}

/** Whoever wants an item pays for it, and a keeper forgives the hand that brings it back. */
function reward(world: World, giver: Person, taker: Person, item: Id, reach: Reach): void {
  const want = taker.wants.find(
    (each): each is WantOf<'guard' | 'acquire'> =>
      'pays' in each && [each.item, genuine(taker, each.item)].includes(item),
  );
  if (!want) return;
  if (!firstTime(taker, `paid for ${item}`)) return;
  pay(world, taker, giver, want.pays, reach);
  taker.trust[giver.id] = Math.max(2, taker.trust[giver.id] ?? 0);
  shiftTrust(giver, taker.id, 2);
  oblige(world, taker, giver, [{ kind: 'hush' }]);
  giver.wants = giver.wants.filter((own) => own.kind !== 'acquire' || own.item !== want.item);
}

function onGift({ self, stage }: View, giver: Id, item: Id | undefined): Cue['situations'] {
  const priceMet = self.spent.at(-1) === `bought by ${giver}`;
  return [
    itemIs(stage, item, 'precious') && 'thanks.treasure',
    priceMet && 'thanks.price',
    item ? 'thanks' : 'thanks.coins',
  ];
}

export const give: Action<'gave' | 'paid' | 'obliged'> = {
  cost: 'round',
  offers: (view) =>
    view.others.flatMap(({ id }): Intent[] => [
      ...view.carrying.map((item) => ({ verb: 'give' as const, target: id, item })),
      ...USUAL_SUMS.map((coins) => ({ verb: 'give' as const, target: id, coins })),
    ]),
  refuse(view, { target, item, coins }) {
    const unseen = refuseUnlessInSight(view, target);
    if (unseen || item) return unseen ?? refuseUnlessCarrying(view, item);
    if (coins === undefined) return { why: 'needs', what: 'gift' };
    return coins > view.self.coins ? { why: 'poor', coins } : undefined;
  },
  approaches: theTarget,
  *resolve({ world, actor, intent, target, show }) {
    const taker = personOf(world, target);
    const { item, coins = 0 } = intent;
    const isGift = !isOwed(actor, intent);
    // Stolen goods change hands under the table.
    const fenced = itemIs(world.stage, item, 'precious') && !guardOf(world.stage, taker, item);
    const reach: Reach = fenced ? { to: 'ear', listener: target } : ROOM;
    if (item) receive(world, taker, item);
    else moveCoins(actor, taker, coins);
    const event = show(
      item
        ? { kind: 'gave', actor: actor.id, target, item }
        : { kind: 'paid', actor: actor.id, target, coins },
      reach,
    );

    const bought = isGift && meetsPrice(taker, intent) && firstTime(taker, `bought by ${actor.id}`);
    if (bought) oblige(world, taker, actor, [{ kind: 'favour' }, { kind: 'favour' }]);
    if (bought || (isGift && firstTime(taker, `gift from ${actor.id}`)))
      shiftTrust(taker, actor.id, bought ? 2 : 1);
    yield* drawRetort(world, event, target);
    if (bought) record(world, { kind: 'obliged', actor: target, target: actor.id }, only(actor.id, target));
    if (item) reward(world, actor, taker, item, reach);
    if (item) readIfClue(world, taker, item);
    return true;
  },

  omen: (act, stage) => preciousOmen(act, stage) ?? 10,
  deeds: {
    gave: {
      traits: ['public'],
      shows: ({ target, item }) => [{ kind: 'has', who: target, item }],
      words: {
        tellings: {
          gave: ['{actor} [hand] {item} to {target.object}.'],
        },
        salience: 'notable',
        recap: ({ item }, stage) =>
          itemIs(stage, item, 'precious') && '{actor} gave {item} to {target.object}',
        retort: ({ actor, item }, view) => ({ situations: onGift(view, actor, item), slots: { item } }),
      },
    },
    paid: {
      traits: ['public'],
      shows: NOTHING_NEW,
      words: {
        tellings: {
          paid: [
            "{actor} [count] {coins} into {target's} hand.",
            '{actor} [slide] {coins} across to {target.object}.',
          ],
        },
        salience: 'minor',
        retort: ({ actor }, view) => ({ situations: onGift(view, actor, undefined) }),
      },
    },
    obliged: {
      traits: [],
      shows: NOTHING_NEW,
      words: {
        tellings: {
          obliged: ['{actor} now [owe] {target.object} two favours.'],
        },
        salience: 'notable',
      },
    },
  },
  words: {
    group: 'Drinks and gifts',
    label: ({ item }) => `[give] {target.object} ${item ? '{item}' : '{coins}'}`,
    command: 'give',
    senses: { give: { read: readGive, spoken: 'also' } },
    cue: ({ target, item }) => cueFor('gift', target, { item }),
  },
};
