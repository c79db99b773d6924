import * as z from 'zod';
import { CONNECTIVES, type Condition, type ConditionRules, type Conditions } from '../engine/conditions.ts';
import { STORY_CONDITIONS, storyConditionShape } from './common/vocabulary.ts';
import { CRIME_CONDITIONS, crimeConditionShape } from './crime/vocabulary.ts';
import { FORESIGHT_CONDITIONS, foresightConditionShape } from './foresight/vocabulary.ts';
import { ITEM_CONDITIONS, itemConditionShape } from './items/vocabulary.ts';
import { MOVEMENT_CONDITIONS, movementConditionShape } from './movement/vocabulary.ts';
import { STEALTH_CONDITIONS, stealthConditionShape } from './stealth/vocabulary.ts';
import { TALK_CONDITIONS, talkConditionShape } from './talk/vocabulary.ts';

export const CONDITIONS: ConditionRules<Conditions> = {
  ...CONNECTIVES,
  ...STORY_CONDITIONS,
  ...MOVEMENT_CONDITIONS,
  ...ITEM_CONDITIONS,
  ...TALK_CONDITIONS,
  ...STEALTH_CONDITIONS,
  ...FORESIGHT_CONDITIONS,
  ...CRIME_CONDITIONS,
};

export const conditionSchema: z.ZodType<Condition> = z
  .strictObject({
    ...storyConditionShape,
    ...movementConditionShape,
    ...itemConditionShape,
    ...talkConditionShape,
    ...stealthConditionShape,
    ...foresightConditionShape,
    ...crimeConditionShape,
    all: z.lazy(() => z.array(conditionSchema)),
    any: z.lazy(() => z.array(conditionSchema)),
    not: z.lazy(() => conditionSchema),
  })
  .partial()
  .meta({ id: 'condition' });
