import { actionFor } from '../engine/action.ts';
import type { Id } from '../engine/id.ts';
import type { Intent } from '../engine/intent.ts';
import type { View } from '../engine/view.ts';
import { claimTitle } from './commands.ts';
import { plainVerbs } from './phrases.ts';
import { capitalise, coinsText, fillPhrase, type Perspective } from './template.ts';

function phrase(template: string, actor: Id, intent: Intent, perspective: Perspective): string {
  const { target, on, topic, claim, coins } = intent;
  const slots = {
    actor,
    target,
    on,
    topic,
    item: intent.item ?? (claim && 'item' in claim ? claim.item : undefined),
    coins: coins && coinsText(coins),
    claim: claim ? claimTitle(claim, perspective) : '',
    ...actionFor(perspective, intent).words.slots?.(intent, perspective, actor),
  };
  return fillPhrase(template, slots, perspective).trim();
}

function wordingOf(intent: Intent, perspective: Perspective): string {
  const { label } = actionFor(perspective, intent).words;
  return typeof label === 'string' ? label : label(intent, perspective);
}

/** "open the door" */
export function infinitive(actor: Id, intent: Intent, perspective: Perspective): string {
  return phrase(plainVerbs(wordingOf(intent, perspective)), actor, intent, perspective);
}

/** "She opens the door" */
export function presentTense(actor: Id, intent: Intent, perspective: Perspective): string {
  return phrase(`{actor} ${wordingOf(intent, perspective)}`, actor, intent, perspective);
}

export function ownWording(intent: Intent, view: View): string | undefined {
  return actionFor(view, intent).words.ownLabel?.(intent, view);
}

export function labelFor(intent: Intent, view: View): string {
  const perspective: Perspective = { stage: view.stage, you: view.self.id };
  const template = ownWording(intent, view) ?? plainVerbs(wordingOf(intent, perspective));
  return capitalise(phrase(template, view.self.id, intent, perspective));
}
