import type { Claim } from './claims.ts';
import type { Deed, DeedKind, DeedOf } from './events.ts';
import type { Stage } from './stage.ts';
import type { Person, World } from './world.ts';

export type DeedTrait =
  /** Nothing but speech, so that quoting the words is telling the deed. */
  | 'talk'
  /** Somebody who half notices it takes it for a whisper. */
  | 'spoken'
  /** No rule looks back on it, so it is not kept once it has been told. */
  | 'passing'
  /** Unless it came with words, its doer does not remember it. */
  | 'forgettable'
  /** It outlasts small talk in the memory. */
  | 'memorable'
  /** Nobody has cause to hide it. */
  | 'public'
  /** A friend of the doer would not speak of it. */
  | 'discreet'
  /** It was meant to go unseen. */
  | 'furtive'
  /** When it works, it turns heads. */
  | 'loud'
  /** It stops anybody who is waiting. */
  | 'alarming'
  /** It stops its target, if they are waiting. */
  | 'pointed'
  /** It is an answer to its target's last deed. */
  | 'answer';

/** What a kind of deed means to those who perceive it. */
export interface DeedRule<Of = Deed> {
  traits: DeedTrait[];
  /** What a witness comes to believe. What they are merely told is weighed in `hearsay.ts`. */
  shows(deed: Of, witness: Person, world: World): Claim[];
  /** Whatever else it does to a witness, such as costing the doer their trust. */
  affects?(deed: Of, witness: Person, world: World): void;
}

export type DeedRules<Kinds extends DeedKind> = { [Kind in Kinds]: DeedRule<DeedOf<Kind>> };

export const NOTHING_NEW = (): Claim[] => [];

export function ruleFor({ rules }: Stage, { kind }: Deed): DeedRule {
  return rules.deeds[kind] as DeedRule;
}

export function hasTrait(stage: Stage, deed: Deed, trait: DeedTrait): boolean {
  return ruleFor(stage, deed).traits.includes(trait);
}
