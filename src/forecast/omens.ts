import type { Act, Vision } from '../engine/events.ts';
import type { Id } from '../engine/id.ts';
import { hasFeature, isKind, type Stage } from '../engine/stage.ts';

const VISIONS = 3;

function importance(stage: Stage, { intent, success, verdict }: Act, client: Id): number {
  const { verb, target, item, plea } = intent;
  const personal = Number(target === client);
  if (verdict) return 90;
  if (isKind(stage, item ?? target, 'treasure') && ['steal', 'take', 'give'].includes(verb))
    return success ? 100 : 70;
  if (verb === 'move') return hasFeature(stage, target ?? null, 'exit') ? 60 : 5;
  if (verb === 'attack') return 65;
  if (verb === 'accuse' || (verb === 'deceive' && intent.claim)) return 45 + 15 * personal;
  if (verb === 'unlock') return 50;
  if (verb === 'search' && stage.cast[target ?? '']) return 48;
  if (verb === 'use' || verb === 'distract') return success ? 40 : 20;
  if (verb === 'take' || verb === 'steal') return 35;
  if (plea) return 25;
  return verb === 'wait' ? 0 : 10;
}

/** The three acts that matter most, in order of time, and no two of them alike. */
export function mostTelling(stage: Stage, acts: Act[], client: Id): Vision[] {
  const weightiest = acts
    .filter((act) => act.actor !== client && importance(stage, act, client) > 0)
    .sort((one, other) => importance(stage, other, client) - importance(stage, one, client));
  const distinct = weightiest.filter(
    (act, index) =>
      weightiest.findIndex((other) => other.actor === act.actor && other.intent.verb === act.intent.verb) ===
      index,
  );
  return distinct
    .slice(0, VISIONS)
    .sort((one, other) => acts.indexOf(one) - acts.indexOf(other))
    .map((act) => ({ ...act, intent: { ...act.intent, speech: undefined } }));
}
