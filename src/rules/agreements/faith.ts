import type { Term } from '../../engine/agreements.ts';
import type { Id } from '../../engine/id.ts';
import type { Thought } from '../../engine/requests.ts';
import { isPlayer } from '../../engine/stage.ts';
import type { View } from '../../engine/view.ts';
import { faceIn } from '../../engine/view.ts';
import { trustIn } from '../../engine/world.ts';
import { judgeIn } from '../crime/roles.ts';
import type { Owed } from './records.ts';
import { owedBy } from './records.ts';
import { ownStance } from './stance.ts';
// Whether somebody means to keep their word. It rests on their own view, so a mind reader or a vision can find it out.

/** Each reason for breaking a word, as a mind reader finds it. */
export const BETRAYALS = {
  greed: '{who.they} [want] it all for {who.themself}',
  fear: 'somebody has to be blamed, and it is not going to be {who.them}',
  duty: 'some things come before a bargain',
  spite: '{who.they} [do] not care to be squeezed',
  gossip: 'it is simply too good to keep',
  thrift: 'promising was the cheap part',
};
export type Betrayal = keyof typeof BETRAYALS;

const EACH_STEP_OF_TRUST = 0.15;
const SHIELDING: Term['kind'][] = ['hush', 'alibi'];

function temptationOf(view: View, { agreement, pledge: { term } }: Owed): [Betrayal, number] {
  const { covets, guards, gossips, isGuilty } = ownStance(view);
  const shields = SHIELDING.includes(term.kind);
  const isPartner = agreement.theirs.some((each) => each.term.kind === 'share');
  if (covets && (['desist', 'share'].includes(term.kind) || (shields && isPartner))) return ['greed', 0.5];
  // It suits a greedy partner very well that the job should be done.
  if (covets && isPartner) return ['greed', 0];
  if (shields && isGuilty) return ['fear', 0.5];
  if (shields && guards) return ['duty', 0.45];
  if (term.kind === 'hush' && gossips) return ['gossip', 0.55];
  if (term.kind === 'alibi') return ['fear', 0.42];
  return agreement.threat ? ['spite', 0.15] : ['thrift', 0.25];
}

/** Why they will not do as they promised, if they will not. A player's mind is their own. */
export function betrayalOf(view: View, owed: Owed): Betrayal | undefined {
  const { scruple, with: other } = owed.agreement;
  if (scruple === 1 || isPlayer(view.stage, view.self.id)) return undefined;
  const [reason, strength] = temptationOf(view, owed);
  return strength - EACH_STEP_OF_TRUST * trustIn(view.self, other) > scruple ? reason : undefined;
}

/** Whether they have promised such a thing, to `other` if one is named, and mean to keep to it. */
export function holdsTo(view: View, kinds: Term['kind'][], other?: Id): boolean {
  return owedBy(view.self).some(
    (owed) =>
      kinds.includes(owed.pledge.term.kind) &&
      owed.agreement.with === (other ?? owed.agreement.with) &&
      !betrayalOf(view, owed),
  );
}

/** Somebody who means to sell a partner out saves it for the judge. */
export function keepsQuietAbout(view: View, other: Id): boolean {
  const isBiding = (betrayal: Betrayal): boolean =>
    ['greed', 'fear', 'duty'].includes(betrayal) && !faceIn(view, judgeIn(view.stage));
  return owedBy(view.self).some((owed) => {
    if (owed.agreement.with !== other || !SHIELDING.includes(owed.pledge.term.kind)) return false;
    const betrayal = betrayalOf(view, owed);
    return !betrayal || isBiding(betrayal);
  });
}

export function wordsInMind(view: View): NonNullable<Thought['words']> {
  const owed = owedBy(view.self);
  return [...new Set(owed.map(({ agreement }) => agreement.with))].map((to) => ({
    to,
    breaks: owed.flatMap((each) => (each.agreement.with === to && betrayalOf(view, each)) || [])[0],
  }));
}
