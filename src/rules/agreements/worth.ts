import type { Term, Terms } from '../../engine/agreements.ts';
import { reversed } from '../../engine/agreements.ts';
import type { Claim } from '../../engine/claims.ts';
import { isCharge } from '../../engine/claims.ts';
import { declaredAction } from '../../engine/declared.ts';
import type { Id } from '../../engine/id.ts';
import type { Stage } from '../../engine/stage.ts';
import { isKind, itemIs } from '../../engine/stage.ts';
import type { View } from '../../engine/view.ts';
import { trustIn } from '../../engine/world.ts';
import { gravityOf } from '../crime/charges.ts';
import type { Stance } from './stance.ts';
import { ownStance } from './stance.ts';

// Terms are weighed in points of difficulty: a coin is about one.

const FAIR_DEAL = 12;
const EASIEST = 3;
const MOST_COINS_CREDITED = 12;
/** Nobody believes in a larger sum. */
const LARGEST_SUM = 30;
const PRICE_MET = 4;
/** What a coin is worth when it is promised for another night. */
const CREDIT = 0.6;
const EACH_BROKEN_WORD = 5;
/** A term that costs this much goes against what somebody is there for. */
export const AGAINST_DUTY = 18;

function costOfGiving(item: Id, { guards, price, wanted }: Stance, stage: Stage): number {
  if (itemIs(stage, item, 'precious')) return 30;
  if (isKind(stage, item, 'key')) return guards ? 18 : 7;
  return price.item === item || wanted.includes(item) ? 15 : 3;
}

/** What it costs somebody to promise a term. */
export function costOfTerm(term: Term, stance: Stance, stage: Stage): number {
  const { covets, guards, judges } = stance;
  const byDuty = (usual: number, toGuard: number): number => (judges ? 30 : guards ? toGuard : usual);
  switch (term.kind) {
    case 'distract':
      return byDuty(6, 18);
    case 'go':
      return byDuty(4, 12);
    case 'open':
      return byDuty(10, 22);
    case 'hush':
      return byDuty(3, 10);
    case 'alibi':
      return byDuty(9, 14);
    case 'ignore':
      return byDuty(2, 18);
    case 'desist':
      return covets ? 18 : 0;
    case 'give':
      return costOfGiving(term.item, stance, stage);
    case 'pay':
      return Math.ceil(1.1 * term.coins);
    case 'act':
      return declaredAction(stage, term.action)?.deed.crime ? byDuty(10, 25) : 4;
    case 'wager':
      return 0;
    default:
      return 5;
  }
}

function worthOfCoins(coins: number, { judges, isNeedy, price }: Stance): number {
  if (coins > LARGEST_SUM) return 3;
  const face = Math.min(coins, MOST_COINS_CREDITED) * (judges ? 0.3 : isNeedy ? 1.2 : 1);
  return Math.round(face) + (coins >= (price.coins ?? Number.POSITIVE_INFINITY) ? PRICE_MET : 0);
}

/** What it is worth to somebody to be promised a term. */
function worthOfTerm(term: Term, stance: Stance, stage: Stage): number {
  const { covets, guards, judges, gossips, isGuilty, price, wanted } = stance;
  switch (term.kind) {
    case 'pay':
      return Math.floor(worthOfCoins(term.coins, stance) * (term.night ? CREDIT : 1));
    case 'share':
      return guards || judges ? -10 : covets ? 9 : 6;
    case 'give':
      if (itemIs(stage, term.item, 'precious')) return covets || guards || judges ? 22 : 12;
      if (price.item === term.item || wanted.includes(term.item)) return 15;
      return covets && isKind(stage, term.item, 'key') ? 10 : 2;
    case 'distract':
    case 'open':
    case 'ignore':
      return covets ? 9 : 0;
    case 'hush':
    case 'alibi':
      return isGuilty ? 10 : 1;
    case 'desist':
      return guards ? 6 : 0;
    case 'tell':
      return gossips || judges ? 7 : 2;
    case 'favour':
      return 4;
    default:
      return 2;
  }
}

/** How much somebody would give to keep a thing from being told. */
export function weightOfThreat(claim: Claim, stage: Stage): number {
  if (claim.kind === 'secret') return { twist: 22, need: 20, shame: 9, fear: 3, price: 0 }[claim.secret.sort];
  return isCharge(claim) ? 4 * gravityOf(stage, claim) : 14;
}

/** The total that it takes to get terms past somebody. They are seen from the offerer's side. */
export function difficultyOf({ mine, theirs, threat }: Terms, stance: Stance, stage: Stage): number {
  const total = (terms: Term[], weigh: typeof costOfTerm): number =>
    terms.reduce((sum, term) => sum + weigh(term, stance, stage), 0);
  const gain = threat ? weightOfThreat(threat, stage) : total(mine, worthOfTerm);
  return Math.max(EASIEST, FAIR_DEAL + total(theirs, costOfTerm) - gain);
}

/** The same, as the listener truly weighs it, with all that they have heard of the offerer's word. */
export function trueDifficulty(view: View, offerer: Id, terms: Terms): number {
  const broken = view.self.beliefs.flatMap(({ claim }) =>
    claim.kind === 'broke' && claim.who === offerer ? claim.other : [],
  );
  return difficultyOf(terms, ownStance(view), view.stage) + EACH_BROKEN_WORD * new Set(broken).size;
}

/** Whether somebody would take terms with no persuading. They are seen from that person's own side. */
export function isWorthTaking(view: View, other: Id, terms: Terms): boolean {
  return trueDifficulty(view, other, reversed(terms)) - 2 * trustIn(view.self, other) <= FAIR_DEAL + 2;
}
