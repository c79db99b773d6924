import type { Term, Terms } from '../../engine/agreements.ts';
import { MOST_TERMS } from '../../engine/agreements.ts';
import type { Claim } from '../../engine/claims.ts';
import { sameClaim } from '../../engine/claims.ts';
import type { Id } from '../../engine/id.ts';
import { best } from '../../engine/ranking.ts';
import type { View } from '../../engine/view.ts';
import type { Options } from '../planning/plan.ts';
import { leverageOver } from '../talk/pleas.ts';
import { weightOfThreat } from './worth.ts';

export const USUAL_SUM = 5;
const HUSH_MONEY: Term = { kind: 'pay', coins: 12 };

/** Whoever is in on a theft keeps quiet about it, and so does a blackmailer who is paid. */
export function withImplied({ mine, theirs, threat }: Terms): Terms {
  const hushing = (side: Term[], isImplied: boolean): Term[] =>
    isImplied && side.length < MOST_TERMS && side.every(({ kind }) => kind !== 'hush')
      ? [...side, { kind: 'hush' }]
      : side;
  const isInOnIt = mine.some(({ kind }) => kind === 'share') || theirs.some(({ kind }) => kind === 'ignore');
  return { mine: hushing(mine, threat !== undefined), theirs: hushing(theirs, isInOnIt), threat };
}

export function isSpent({ self }: View, claim: Claim): boolean {
  return self.agreements.some(
    ({ threat, answer }) => answer === 'accepted' && threat && sameClaim(threat, claim),
  );
}

/** The worst that is known of somebody, and that they have not paid to have kept quiet already. */
export function threatOver(view: View, target: Id): Claim | undefined {
  const unused = leverageOver(view, target).filter(
    (claim) => weightOfThreat(claim, view.stage) > 4 && !isSpent(view, claim),
  );
  return best(unused, (claim) => weightOfThreat(claim, view.stage));
}

export function blackmailTerms(threat: Claim, demands: Term[]): Terms {
  return { mine: [], theirs: demands.length > 0 ? demands : [HUSH_MONEY], threat };
}

export function loanTerms(lent: number, back: number, night: string): Terms {
  return { mine: [{ kind: 'pay', coins: back, night }], theirs: [{ kind: 'pay', coins: lent }] };
}

/** An offer to each who might take it, unless they have had one for the same thing. */
export function offersFor(view: View, service: Term, price: Term, people: Id[]): Options {
  const isAsked = (id: Id): boolean =>
    view.self.agreements.some(
      (each) => each.with === id && each.theirs.some(({ term }) => term.kind === service.kind),
    );
  if (price.kind === 'pay' && price.coins > view.self.coins) return [];
  return people.map(
    (target) =>
      !isAsked(target) && {
        verb: 'bargain',
        target,
        terms: withImplied({ mine: [price], theirs: [service] }),
      },
  );
}

export function hasBought({ self }: View, service: Term['kind']): boolean {
  return self.agreements.some(
    ({ answer, theirs }) => answer === 'accepted' && theirs.some(({ term }) => term.kind === service),
  );
}
