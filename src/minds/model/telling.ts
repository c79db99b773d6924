import type { Claim } from '../../engine/claims.ts';
import type { Id } from '../../engine/id.ts';
import type { View } from '../../engine/view.ts';
import { echoOf } from '../../language/gist.ts';
import { claimPhrase } from '../../language/phrases.ts';
import { capitalise } from '../../language/template.ts';

/** A claim as its teller would put it to the listener. */
export function inOwnWords(claim: Claim, view: View, listener: Id | undefined): string {
  return capitalise(claimPhrase(claim, { stage: view.stage, me: view.self.id, you: listener }));
}

export function conveys(speech: string, phrase: string): boolean {
  const { words, share } = echoOf(phrase, speech);
  return share > 0.7 || (words >= 3 && share >= 0.5);
}

/** What goes into a listener's journal must have been said, so words that leave it out have it added. */
export function sayingToo(speech: string, phrase: string): string {
  return conveys(speech, phrase) ? speech : `${speech} ${phrase}.`;
}
