import * as z from 'zod';
import type { ValuesOf } from '../../engine/conditions.ts';
import type { EffectRules } from '../../engine/effects.ts';
import { idSchema } from '../../engine/id.ts';
import { personOf } from '../../engine/world.ts';

export const stealthEffectShape = {
  alert: z
    .strictObject({ who: idSchema, until: z.int().min(1) })
    .describe('Puts somebody on their guard until the end of a round.'),
};

type StealthEffects = ValuesOf<typeof stealthEffectShape>;

declare module '../../engine/effects.ts' {
  interface Effects extends StealthEffects {}
}

export const STEALTH_EFFECTS: EffectRules<StealthEffects> = {
  alert(change, world, { who }) {
    personOf(world, who(change.who)).conditions.wary = change.until;
  },
};
