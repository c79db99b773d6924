import type { Id } from '../../engine/id.ts';

export const ASPECTS = ['culprit', 'means', 'motive'] as const;
export type Aspect = (typeof ASPECTS)[number];
export type Theory = Record<Aspect, Id>;
export type Options = Record<Aspect, Id[]>;

export type Fact =
  | { form: 'is' | 'not'; aspect: Aspect; option: Id }
  /** That means or motive fits only this suspect, or never does. Neither says that it was the one. */
  | { form: 'only' | 'never'; aspect: 'means' | 'motive'; option: Id; suspect: Id }
  /** Looks bad for somebody, and proves nothing. */
  | { form: 'hint'; suspect: Id };

export interface Clue {
  /** The room where it was found, or the witness who told it. Each has at most one. */
  source: Id;
  isTestimony: boolean;
  fact: Fact;
  /** The author's words for it. */
  text: string;
  /** Present once a witness has been seen through, or vouched for. */
  honest?: boolean;
}

/** Why a theory cannot be right. What is found is always true, and exactly one witness lies. */
export interface Misfit {
  why: 'contradicted' | 'believes-liar' | 'two-liars' | 'no-liar';
  clues: Clue[];
}

export function isTrueOf(fact: Fact, theory: Theory): boolean {
  if (fact.form === 'hint') return true;
  const isOption = theory[fact.aspect] === fact.option;
  if (!('suspect' in fact)) return isOption === (fact.form === 'is');
  return !isOption || (theory.culprit === fact.suspect) === (fact.form === 'only');
}

export function misfitOf(theory: Theory, clues: Clue[], witnesses: number): Misfit | undefined {
  const broken = clues.filter(({ fact }) => !isTrueOf(fact, theory));
  const testimony = clues.filter(({ isTestimony }) => isTestimony);
  const liar = testimony.find(({ honest }) => honest === false);
  const sure = broken.find((clue) => !clue.isTestimony || clue.honest || (liar && clue !== liar));
  if (sure) return { why: 'contradicted', clues: [sure] };
  if (liar && !broken.includes(liar)) return { why: 'believes-liar', clues: [liar] };
  if (broken.length > 1) return { why: 'two-liars', clues: broken };
  return broken.length === 0 && testimony.length === witnesses
    ? { why: 'no-liar', clues: testimony }
    : undefined;
}

export function allTheories({ culprit: culprits, means, motive: motives }: Options): Theory[] {
  return culprits.flatMap((culprit) =>
    means.flatMap((each) => motives.map((motive) => ({ culprit, means: each, motive }))),
  );
}

export function theoriesFitting(options: Options, clues: Clue[]): Theory[] {
  return allTheories(options).filter((theory) => !misfitOf(theory, clues, options.culprit.length));
}

export function sameTheory(one: Theory, other: Theory): boolean {
  return ASPECTS.every((aspect) => one[aspect] === other[aspect]);
}
