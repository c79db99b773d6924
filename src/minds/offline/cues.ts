import { actionFor } from '../../engine/action.ts';
import { hasTrait, ruleFor } from '../../engine/deed-rule.ts';
import type { Percept } from '../../engine/events.ts';
import type { View } from '../../engine/view.ts';
import { is } from '../../engine/world.ts';
import type { Cue } from '../../language/cue.ts';
import type { Plan } from '../../rules/planning/plan.ts';

// What a character has cause to say while acting, and after.

export function actingCue(view: View, { intent, reason }: Plan): Cue | undefined {
  // Nobody talks to an empty room, and a script gives its own lines.
  if (
    view.others.length === 0 ||
    view.self.conditions.hidden ||
    is(view.self, 'senseless', view.round) ||
    (reason.want === 'script' && intent.verb === 'wait')
  )
    return undefined;
  return actionFor(view, intent).words.cue?.(intent, view, reason);
}

export function outcomeCue({ deed, roll }: Percept, { stage }: View): Cue {
  const { success, failure } = ruleFor(stage, deed).words.afterword ?? {};
  return {
    situations: [roll?.success ? success : (failure ?? (hasTrait(stage, deed, 'furtive') && 'excuse'))],
  };
}

/** What a character has cause to say when something is said or done to them. */
export function retortCue(view: View, percept: Percept): Cue {
  const { deed } = percept;
  return {
    situations: [],
    ...ruleFor(view.stage, deed).words.retort?.(deed, view, percept),
    listener: deed.actor,
  };
}
