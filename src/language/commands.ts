import { actionFor } from '../engine/action.ts';
import type { Claim } from '../engine/claims.ts';
import type { Id } from '../engine/id.ts';
import type { Intent } from '../engine/intent.ts';
import { named } from '../engine/stage.ts';
import type { View } from '../engine/view.ts';
import { claimPhrase } from './phrases.ts';
import { offeredWording } from './story-words.ts';
import { asSaidBy, coinsText, fillPhrase, type Perspective } from './template.ts';

/** A claim as a menu or a command puts it. A secret goes by its short name. */
export function claimTitle(claim: Claim, perspective: Perspective): string {
  if (claim.kind !== 'secret') return `that ${claimPhrase(claim, perspective)}`;
  return `${fillPhrase("about {who's}", { who: claim.who }, perspective)} ${claim.secret.name}`;
}

/** What a command calls somebody or something. */
export function nounFor(id: Id | undefined, { self, stage }: View): string {
  if (id === undefined) return '';
  return id === self.id ? 'me' : id.includes('-') ? (named(stage, id)?.name ?? id) : id;
}

/** Some first words, and then each thing that the intent names. */
export function spelt(head: string, { target, item, on, coins, topic, claim }: Intent, view: View): string {
  return [
    head,
    nounFor(target, view),
    nounFor(item, view),
    coins && coinsText(coins),
    on && `on ${nounFor(on, view)}`,
    topic && `about ${nounFor(topic, view)}`,
    claim && claimTitle(claim, asSaidBy(view)),
  ]
    .filter(Boolean)
    .join(' ');
}

/** The line that a player would type for an intent. Reading it gives the intent back. */
export function commandFor(intent: Intent, view: View): string {
  const { command } = actionFor(view, intent).words;
  return (
    offeredWording(intent, view)?.command ??
    (typeof command === 'string' ? spelt(command, intent, view) : command(intent, view)).toLowerCase()
  );
}
