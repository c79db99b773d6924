import type { Intent } from '../../engine/intent.ts';
import { offerFor } from '../../engine/offers.ts';
import type { Stage } from '../../engine/stage.ts';
import type { View } from '../../engine/view.ts';
import { mysteryTelling } from './mystery/telling.ts';
import type { Telling, Wording } from './telling.ts';
import { trialTelling } from './trials/telling.ts';
import { verseTelling } from './verse/telling.ts';

const TELLINGS: Record<string, Telling> = {
  mystery: mysteryTelling,
  verse: verseTelling,
  trial: trialTelling,
};

/** Undefined for a story that needs only the ordinary moves. */
export function tellingOf({ story = '' }: Stage): Telling | undefined {
  return TELLINGS[story];
}

export function isSolitary({ stage }: View): boolean {
  return tellingOf(stage)?.isSolitary === true;
}

/** The story's own words for a move that it offers. */
export function offeredWording(intent: Intent, view: View): Wording | undefined {
  return offerFor(view.self, intent) && tellingOf(view.stage)?.wording(intent, view);
}
