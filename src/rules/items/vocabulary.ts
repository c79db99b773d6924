import * as z from 'zod';
import { believedWith, teach } from '../../engine/beliefs.ts';
import type { ConditionRules, ValuesOf } from '../../engine/conditions.ts';
import type { EffectRules } from '../../engine/effects.ts';
import { entry, type Id, idSchema, idsSchema } from '../../engine/id.ts';
import type { View } from '../../engine/view.ts';
import { holderOf, isPresent, personOf, type Spot, type World } from '../../engine/world.ts';
import { setMark } from '../common/marks.ts';
import { pay } from './handling.ts';
import { blockedMark, brokenMark } from './obstacles.ts';

function spotAt({ stage }: World, at: Id, hidden: boolean): Spot {
  if (stage.cast[at]) return { holder: at };
  return stage.items[at] ? { inside: at } : { place: at, hidden };
}

export function seemsToHold({ self, carrying }: View, holder: Id, item: Id): boolean | undefined {
  if (holder === self.id || carrying.includes(item)) return holder === self.id && carrying.includes(item);
  const keeper = believedWith(self, item);
  return keeper === undefined ? undefined : keeper === holder;
}

export const itemConditionShape = {
  open: idSchema,
  holds: z.strictObject({ who: idSchema, item: idSchema }),
  coins: z.strictObject({ who: idSchema, atLeast: z.int() }),
};

type ItemConditions = ValuesOf<typeof itemConditionShape>;

declare module '../../engine/conditions.ts' {
  interface Conditions extends ItemConditions {}
}

export const ITEM_CONDITIONS: ConditionRules<ItemConditions> = {
  open: {
    holds: (item, { things }, { who }) => things[who(item)]?.open === true,
    seems: (item, { self }, { who }) => self.seenOpen.includes(who(item)),
  },
  holds: {
    holds: (fact, world, { who }) => holderOf(world, who(fact.item)) === who(fact.who),
    seems: (fact, view, { who }) => seemsToHold(view, who(fact.who), who(fact.item)),
  },
  coins: {
    holds: (fact, world, { who }) => personOf(world, who(fact.who)).coins >= fact.atLeast,
    seems: (fact, { self }, { who }) => (who(fact.who) === self.id ? self.coins >= fact.atLeast : undefined),
  },
};

export const itemEffectShape = {
  put: z
    .strictObject({ item: idSchema, at: idSchema, hidden: z.boolean().default(false), knownTo: idsSchema })
    .describe('`at` is a place, a container or a person.'),
  break: idSchema.describe('The container is open, and cannot be shut again.'),
  block: idSchema.describe('A place or a container. Whoever next tries it loses the round, and is seen.'),
  remove: idSchema.describe('The item is gone for good.'),
  pay: z
    .strictObject({ who: idSchema.optional(), to: idSchema.optional(), coins: z.int().min(1) })
    .describe('With no `who` the coins are found, and with no `to` they are lost.'),
};

type ItemEffects = ValuesOf<typeof itemEffectShape>;

declare module '../../engine/effects.ts' {
  interface Effects extends ItemEffects {}
}

export const ITEM_EFFECTS: EffectRules<ItemEffects> = {
  put({ item, hidden, knownTo, ...rest }, world, { who, witnesses }) {
    const at = who(rest.at);
    const told = [...knownTo.map(who), ...((!hidden && witnesses) || [])];
    entry(world.things, item).spot = spotAt(world, at, hidden);
    if (world.stage.cast[at]) teach(world, [at, ...told], { kind: 'has', who: at, item });
    else
      teach(world, hidden || witnesses ? told : Object.keys(world.people), {
        kind: 'at',
        thing: item,
        place: at,
      });
  },
  break(id, world, { who }) {
    entry(world.things, who(id)).open = true;
    setMark(world, brokenMark(who(id)), true, {});
  },
  block: (id, world, scope) => setMark(world, blockedMark(scope.who(id)), true, scope),
  remove(id, world, { who, witnesses }) {
    const item = who(id);
    entry(world.things, item).spot = null;
    teach(world, witnesses ?? Object.keys(world.people), { kind: 'missing', item });
  },
  pay({ coins, ...parties }, world, { who }) {
    const [payer, payee] = [parties.who, parties.to].map((id) =>
      id === undefined ? undefined : personOf(world, who(id)),
    );
    if (payer && payee && isPresent(payer))
      return payer === payee ? undefined : pay(world, payer, payee, coins);
    const amount = Math.min(coins, payer?.coins ?? coins);
    if (payer) payer.coins -= amount;
    if (payee) payee.coins += amount;
  },
};
