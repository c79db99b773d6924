import { actionFor } from '../../engine/action.ts';
import type { Act, Vision } from '../../engine/events.ts';
import type { Id } from '../../engine/id.ts';
import type { Stage } from '../../engine/stage.ts';

const VISIONS = 3;

function importance(stage: Stage, act: Act, client: Id): number {
  return actionFor({ stage }, act.intent).omen(act, stage, client);
}

/** The three acts that matter most, in order of time, and no two of them alike. */
export function mostTelling(stage: Stage, acts: Act[], client: Id): Vision[] {
  const weightiest = acts
    .filter((act) => act.actor !== client && importance(stage, act, client) > 0)
    .sort((one, other) => importance(stage, other, client) - importance(stage, one, client));
  const distinct = weightiest.filter(
    (act, index) =>
      weightiest.findIndex(
        (other) =>
          other.actor === act.actor &&
          other.intent.verb === act.intent.verb &&
          other.intent.action === act.intent.action,
      ) === index,
  );
  return distinct
    .slice(0, VISIONS)
    .sort((one, other) => acts.indexOf(one) - acts.indexOf(other))
    .map((act) => ({ ...act, intent: { ...act.intent, speech: undefined } }));
}
