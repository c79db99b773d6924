import * as z from 'zod';
import { teach } from '../../engine/beliefs.ts';
import { chance } from '../../engine/chance.ts';
import type { ValuesOf } from '../../engine/conditions.ts';
import type { EffectRules } from '../../engine/effects.ts';
import { idSchema } from '../../engine/id.ts';
import { itemIs } from '../../engine/stage.ts';
import type { Want } from '../../engine/wants.ts';
import { type Person, personOf, type World } from '../../engine/world.ts';
import { wantKindSchema, wantSchema } from '../want-schema.ts';

export function giveWant(world: World, person: Person, want: Want): void {
  const delay = Math.floor(chance(world.seed, person.id, 'want', person.wants.length) * (want.slack + 1));
  person.wants.push({ ...want, from: want.from + delay, slack: 0 });
  if (want.kind === 'acquire' && itemIs(world.stage, want.item, 'precious')) {
    teach(world, [person.id], { kind: 'wants', who: person.id, item: want.item });
  }
}

export const wantEffectShape = {
  want: z.strictObject({ who: idSchema, to: wantSchema }),
  unwant: z.strictObject({ who: idSchema, kind: wantKindSchema }),
};

type WantEffects = ValuesOf<typeof wantEffectShape>;

declare module '../../engine/effects.ts' {
  interface Effects extends WantEffects {}
}

export const WANT_EFFECTS: EffectRules<WantEffects> = {
  want: (change, world, { who }) => giveWant(world, personOf(world, who(change.who)), change.to),
  unwant(change, world, { who }) {
    const person = personOf(world, who(change.who));
    person.wants = person.wants.filter((want) => want.kind !== change.kind);
  },
};
