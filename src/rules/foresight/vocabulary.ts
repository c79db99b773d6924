import * as z from 'zod';
import type { ConditionRules, ValuesOf } from '../../engine/conditions.ts';
import { idSchema } from '../../engine/id.ts';
import { type Fate, personOf } from '../../engine/world.ts';

function anyFate(state: 'written' | 'fulfilled', { fates }: { fates: Fate[] }): boolean {
  return fates.some((fate) => state === 'written' || fate.fulfilled !== undefined);
}

export const foresightConditionShape = {
  foresaw: idSchema,
  fate: z.enum(['written', 'fulfilled']),
};

type ForesightConditions = ValuesOf<typeof foresightConditionShape>;

declare module '../../engine/conditions.ts' {
  interface Conditions extends ForesightConditions {}
}

export const FORESIGHT_CONDITIONS: ConditionRules<ForesightConditions> = {
  foresaw: {
    holds: (id, world, { who }) => personOf(world, who(id)).visions.length > 0,
    seems: (id, { self }, { who }) => (who(id) === self.id ? self.visions.length > 0 : undefined),
  },
  fate: { holds: anyFate, seems: anyFate },
};
