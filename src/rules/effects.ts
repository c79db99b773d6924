import * as z from 'zod';
import type { EffectRules, Effects } from '../engine/effects.ts';
import { STORY_EFFECTS, storyEffectShape } from './common/vocabulary.ts';
import { CRIME_EFFECTS, crimeEffectShape } from './crime/vocabulary.ts';
import { ITEM_EFFECTS, itemEffectShape } from './items/vocabulary.ts';
import { MOVEMENT_EFFECTS, movementEffectShape } from './movement/vocabulary.ts';
import { WANT_EFFECTS, wantEffectShape } from './planning/vocabulary.ts';
import { STEALTH_EFFECTS, stealthEffectShape } from './stealth/vocabulary.ts';
import { TALK_EFFECTS, talkEffectShape } from './talk/vocabulary.ts';

export const EFFECTS: EffectRules<Effects> = {
  ...ITEM_EFFECTS,
  ...TALK_EFFECTS,
  ...WANT_EFFECTS,
  ...STEALTH_EFFECTS,
  ...MOVEMENT_EFFECTS,
  ...CRIME_EFFECTS,
  ...STORY_EFFECTS,
};

/** Several in one effect happen in this order. */
export const effectSchema = z
  .strictObject({
    ...itemEffectShape,
    ...talkEffectShape,
    ...wantEffectShape,
    ...stealthEffectShape,
    ...movementEffectShape,
    ...crimeEffectShape,
    ...storyEffectShape,
  })
  .partial()
  .meta({ id: 'effect' });
