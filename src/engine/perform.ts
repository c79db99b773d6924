import { type Action, actionFor } from './action.ts';
import { oddsOf, rollCheck } from './dice.ts';
import { type Act, type Deed, type Event, perceive } from './events.ts';
import type { Id } from './id.ts';
import { type Intent, intentKey } from './intent.ts';
import { checkOf, complete, costOf, refusalOf } from './moves.ts';
import { offerFor } from './offers.ts';
import { hasAudience, only, type Reach, record, remark } from './perception.ts';
import { type Decision, request, type Step } from './requests.ts';
import type { Story } from './round.ts';
import { isPlayer } from './stage.ts';
import { believedPlace, viewOf } from './view.ts';
import { isPresent, personOf, type World } from './world.ts';

/** Sends a roll's outcome back to the agent who made it, for a line to carry on with. */
function* carryOn(world: World, event: Event, decision: Decision): Step {
  const { actor } = event.deed;
  const outcome = perceive(event, actor);
  if (!outcome?.roll || isPlayer(world.stage, actor) || !isPresent(personOf(world, actor))) return;
  const prepared = outcome.roll.success ? decision.onSuccess : decision.onFailure;
  const { speech } = yield* request('continue', { view: viewOf(world, actor), outcome, prepared });
  // Remarking on a deed that went unseen would give it away.
  if (hasAudience(world, event)) remark(world, actor, speech, only(...event.witnesses));
}

/** Carries out one intent. It is checked again first, since others may have acted since it was chosen. */
export function* perform(
  world: World,
  id: Id,
  decision: Decision,
  story: Pick<Story, 'carryOut' | 'afterOrdinaryMove'> = {},
): Step {
  const actor = personOf(world, id);
  if (!isPresent(actor)) return;
  const view = viewOf(world, id);
  const intent: Intent = complete(view, decision.intent);
  if (refusalOf(view, intent)) {
    record(world, { kind: 'balked', actor: id, intent }, only(id));
    return;
  }

  const offer = offerFor(actor, intent);
  const action: Pick<Action, 'quiet' | 'approaches' | 'resolve'> =
    offer && story.carryOut ? { resolve: story.carryOut.bind(story) } : actionFor(view, intent);
  const key = intentKey(intent);
  const isFree = costOf(view, intent) === 'free';
  // Fate bends the dice whether or not the actor knows of it.
  const check = checkOf(world.fates.length > 0 ? { ...view, fates: world.fates } : view, intent);
  const roll =
    check &&
    rollCheck(check, world, id, (intent.action ?? intent.ruling) ? `act ${check.skill}` : intent.verb);
  const near = action.approaches?.(view, intent);
  if (near) actor.place = believedPlace(view, near) ?? actor.place;
  if (!action.quiet) actor.conditions.hidden = undefined;

  const act: Act = { round: world.round, actor: id, intent, success: roll?.success ?? true };
  if (!isFree) world.chronicle.push(act);
  const firstEvent = world.log.length;
  let shown: Event | undefined;
  const show = (deed: Deed, reach: Reach): Event => {
    const aloud = reach.to === 'room' || reach.to === 'ear';
    if (!aloud) remark(world, id, intent.speech);
    shown = record(world, deed, reach, {
      roll,

      speech: aloud ? intent.speech : undefined,
    });
    return shown;
  };
  const result = action.resolve({
    world,
    actor,
    view,
    intent,
    target: intent.target ?? id,
    roll,
    success: act.success,
    show,
  });
  act.success = typeof result === 'boolean' ? result : yield* result;

  if (isFree) return;
  if (actor.attempts[key]?.success !== act.success)
    actor.done.push({
      intent: intent.speech ? { ...intent, speech: undefined } : intent,
      success: act.success,
    });
  actor.attempts[key] = { round: world.round, success: act.success, odds: check ? oddsOf(check) : 1 };
  if (shown) yield* carryOn(world, shown, decision);
  world.stage.rules.afterAct(world, world.log.slice(firstEvent));
  if (!offer) story.afterOrdinaryMove?.(world);
}
