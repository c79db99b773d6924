import type { Id } from './id.ts';
import type { Power } from './world.ts';

/** Why a move cannot be made. Refusals rest on what the actor believes, so they give nothing away. */
export type Refusal =
  | {
      why:
        | 'withheld'
        | 'unknown'
        | 'off-script'
        | 'over'
        | 'fates-spent'
        | 'tried-already'
        | 'alone'
        | 'self'
        | 'senseless'
        | 'no-way'
        | 'in-hearing'
        | 'no-hearing'
        | 'no-offer'
        | 'no-debt'
        | 'nothing-owed';
    }
  | { why: 'needs'; what: 'person' | 'item' | 'place' | 'claim' | 'doom' | 'gift' | 'terms' }
  | { why: 'absent' | 'far' | 'not-carrying' | 'carrying' | 'already-there'; id: Id }
  | {
      why: 'fixed' | 'broken' | 'shut' | 'kept' | 'already-open' | 'no-use' | 'already-so' | 'past-hearing';
      id: Id;
    }
  | { why: 'not-theirs'; id: Id; who: Id }
  | { why: 'poor' | 'too-much'; coins: number }
  | { why: 'no-power'; power: Power }
  | { why: 'not-that-way' }
  /** In an author's own words. */
  | { why: 'lacking'; text: string };
