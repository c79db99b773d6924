import { type Action, actionFor } from './action.ts';
import { type Check, oddsOf } from './dice.ts';
import { type Intent, intentKey } from './intent.ts';
import { offerFor } from './offers.ts';
import type { Refusal } from './refusals.ts';
import { isPlayer, named } from './stage.ts';
import { knowsOf, type View } from './view.ts';
import { is } from './world.ts';

const FREE_LINES_OF_TALK = 3;
/** After this many rounds a failure is forgotten, and the same try may be made again. */
const RETRY_ROUNDS = { player: 3, character: 6 };

export interface Move {
  intent: Intent;
  check?: Check;
}

export function complete(view: View, intent: Intent): Intent {
  // An agent elsewhere may name a verb that there is not, which is then refused.
  return view.stage.rules.actions[intent.verb]?.complete?.(view, intent) ?? intent;
}

/** Where there are friends to talk to, words that assert nothing are not rationed. */
function isChatter({ stage }: View, { verb, claim }: Intent): boolean {
  return stage.shared === true && (verb === 'say' || verb === 'whisper') && !claim;
}

export function costOf(view: View, intent: Intent): Action['cost'] {
  if (isChatter(view, intent)) return 'free';
  return (offerFor(view.self, intent) ?? actionFor(view, intent)).cost;
}

export function checkOf(view: View, intent: Intent): Check | undefined {
  const offer = offerFor(view.self, intent);
  const check = offer ? offer.check : actionFor(view, intent).check?.(view, intent);
  return check && view.stage.rules.bend(check, view, intent);
}

export function oddsFor(view: View, intent: Intent): number {
  const check = checkOf(view, intent);
  return check ? oddsOf(check) : 1;
}

/** Questions and small talk take no time. At a table, where others are waiting, questions count as claims do. */
export function isRationed(view: View, intent: Intent): boolean {
  return (
    costOf(view, intent) === 'talk' &&
    (intent.claim !== undefined || view.stage.shared === true || view.self.offers !== undefined)
  );
}

export function takesTime(view: View, intent: Intent): boolean {
  const cost = costOf(view, intent);
  if (view.self.choices?.some((choice) => intentKey(choice.intent) === intentKey(intent))) return true;
  if (cost !== 'talk') return cost === 'round';
  return (
    (isRationed(view, intent) && view.self.linesOfTalk >= FREE_LINES_OF_TALK) ||
    checkOf(view, intent) !== undefined
  );
}

function refuseRetry(view: View, intent: Intent): Refusal | undefined {
  const last = view.self.attempts[intentKey(intent)];
  if (
    !last ||
    last.success ||
    view.round - last.round >=
      (actionFor(view, intent).retryAfter?.(view, intent) ??
        RETRY_ROUNDS[isPlayer(view.stage, view.self.id) ? 'player' : 'character'])
  )
    return undefined;
  const check = checkOf(view, intent);
  if (!check || check.advantage.includes('fate')) return undefined;
  return oddsOf(check) > last.odds ? undefined : { why: 'tried-already' };
}

function isOffScript(view: View, intent: Intent): boolean {
  const { self } = view;
  if (!self.choices || actionFor(view, intent).cost === 'free') return false;
  return !self.choices.some((choice) => intentKey(choice.intent) === intentKey(intent));
}

function isHelpless(view: View, intent: Intent): boolean {
  return (
    is(view.self, 'senseless', view.round) &&
    intent.verb !== 'wait' &&
    actionFor(view, intent).cost !== 'free'
  );
}

/** The one test of what may be done. Menus, prompts, minds and the round itself all ask it. */
export function refusalOf(view: View, intent: Intent): Refusal | undefined {
  if (view.self.place === null) return { why: 'over' };
  if (offerFor(view.self, intent)) return undefined;
  if (view.stage.withheld.includes(intent.verb) || !(intent.verb in view.stage.rules.actions))
    return { why: 'withheld' };
  for (const id of [intent.target, intent.item, intent.on, intent.topic]) {
    if (id !== undefined && !(named(view.stage, id) && knowsOf(view, id))) return { why: 'unknown' };
  }
  if (isHelpless(view, intent)) return { why: 'senseless' };
  if (isOffScript(view, intent)) return { why: 'off-script' };
  return (
    view.stage.rules.forbids(view, intent) ??
    actionFor(view, intent).refuse?.(view, intent) ??
    refuseRetry(view, intent)
  );
}

export function legalMoves(view: View): Move[] {
  const { choices, offers = [] } = view.self;
  const ordinary =
    choices?.map(({ intent }) => intent) ??
    Object.values(view.stage.rules.actions).flatMap((action) => action.offers(view));
  return offers
    .flatMap(({ intent, listed }) => (listed === 'typed' ? [] : intent))
    .concat(ordinary.filter((intent) => !offerFor(view.self, intent) && !refusalOf(view, intent)))
    .map((intent) => ({ intent, check: checkOf(view, intent) }));
}
