import { type Belief, isFirsthand, tellerOf, whereabouts } from '../../engine/beliefs.ts';
import type { Charge } from '../../engine/claims.ts';
import type { Id } from '../../engine/id.ts';
import { best } from '../../engine/ranking.ts';
import { itemsOfKind, type Stage } from '../../engine/stage.ts';
import { type Person, trustIn } from '../../engine/world.ts';
import { marksSetBy } from '../common/marks.ts';
import { declaredCrimes } from '../declared/needs.ts';
import { charges, severityOf, sortOf } from './charges.ts';
import type { Grounds } from './law-deeds.ts';

/** What a witness's word counts for, by what they allege and how they say that they know. */
const TESTIMONY = {
  took: { saw: 4, heard: 3, guess: 1 },
  has: { saw: 4, heard: 3, guess: 1 },
  tried: { saw: 3, heard: 2, guess: 1 },
  wants: { saw: 0.5, heard: 0.5, guess: 0.5 },
} as const;
/** An eyewitness's oath counts for more before the whole house, at a hearing. */
const SWORN = { inPlay: 1, atHearing: 3 };
const FLIGHT = 2;
const ALIBI = 5;
const ECHO = 1 / 3;
const HER_OWN_EYES = 8;

/** Something besides testimony that tells for or against a suspect: who brought it, or what `matter` it is on record as. */
export interface Exhibit {
  suspect: Id;
  weight: number;
  by?: Id;
  matter?: string;
}

declare module '../../engine/world.ts' {
  interface Person {
    exhibits?: Exhibit[];
  }
}

export interface Case {
  suspect: Id;
  weight: number;
  grounds: Grounds[];
}

/** Whether the judge believes that a treasure has gone astray. */
export function believesTheft(stage: Stage, judge: Person): boolean {
  const missing = itemsOfKind(stage, 'treasure').some(
    (item) => whereabouts(judge, item)?.claim.kind === 'missing',
  );
  return missing || charges(stage, judge).some(({ claim }) => claim.kind === 'has');
}

/** Whether the judge knows that a grave declared crime was committed, if not by whom. */
export function knowsOfCrime(stage: Stage, judge: Person): boolean {
  return declaredCrimes(stage).some(
    ([id, { deed }]) => deed.crime === 'grave' && marksSetBy(stage, id).some((mark) => judge.marks[mark]),
  );
}

function isEyewitness(belief: Belief): boolean {
  return isFirsthand(belief) || (belief.source.how === 'told' && belief.source.basis === 'saw');
}

function weigh(stage: Stage, judge: Person, belief: Belief<Charge>, accused: Set<Id>): number {
  const { claim, source } = belief;
  if (isFirsthand(belief)) return claim.kind === 'wants' ? 1 : HER_OWN_EYES;
  if (source.how !== 'told') return 1;
  const oath = SWORN[belief.round > stage.rounds && source.basis === 'saw' ? 'atHearing' : 'inPlay'];
  const word = TESTIMONY[sortOf(claim)][source.basis] + (source.sworn && source.basis !== 'guess' ? oath : 0);
  if (source.from === claim.who) return 2 * word;
  const doubts = Number(trustIn(judge, source.from) < 0) + Number(accused.has(source.from));
  return word * 0.75 ** doubts;
}

/** Nobody can be their own witness. */
function hasAlibi(judge: Person, suspect: Id): boolean {
  return judge.beliefs.some(
    (belief) =>
      belief.claim.kind === 'alibi' &&
      belief.claim.who === suspect &&
      tellerOf(belief) === belief.claim.other,
  );
}

/** The case against each suspect, strongest first. It rests on the judge's beliefs alone. */
export function casesBefore(stage: Stage, judge: Person, fled: Id[]): Case[] {
  const held = charges(stage, judge);
  const accused = new Set(held.filter(({ claim }) => claim.kind !== 'wants').map(({ claim }) => claim.who));
  const theft = believesTheft(stage, judge);
  const { exhibits = [] } = judge;
  const cases = [
    ...new Set([...held.map(({ claim }) => claim.who), ...exhibits.map(({ suspect }) => suspect)]),
  ].map((suspect): Case => {
    const against = held.filter(({ claim }) => claim.who === suspect);
    const points = (belief: Belief<Charge>): number =>
      weigh(stage, judge, belief, accused) * severityOf(stage, belief.claim);
    // Each witness counts once, for the worst that they have said.
    const testimony = [...new Set(against.map(tellerOf))]
      .flatMap(
        (teller) =>
          best(
            against.filter((belief) => tellerOf(belief) === teller),
            points,
          ) ?? [],
      )
      .sort((one, other) => points(other) - points(one));
    // A rumour is one rumour however many repeat it, so only its first telling counts in full.
    const [, ...echoes] = testimony.filter((belief) => !isEyewitness(belief));
    const weight = testimony.reduce(
      (total, belief) => total + points(belief) * (echoes.includes(belief) ? ECHO : 1),
      0,
    );
    const shown = exhibits.filter((each) => each.suspect === suspect);
    const finders = shown.flatMap(({ by, weight }): Grounds[] =>
      by && weight > 0
        ? [{ witness: by, claim: { kind: 'tried', who: suspect, item: stage.prize ?? '' } }]
        : [],
    );
    return {
      suspect,
      weight:
        // An alibi answers what people say, and not what has been found.
        Math.max(
          0,
          weight + (theft && fled.includes(suspect) ? FLIGHT : 0) - (hasAlibi(judge, suspect) ? ALIBI : 0),
        ) + shown.reduce((total, each) => total + each.weight, 0),
      grounds: [
        ...testimony.map((belief) => ({ witness: tellerOf(belief) ?? judge.id, claim: belief.claim })),
        ...finders,
      ],
    };
  });
  return cases.filter(({ weight }) => weight > 0).sort((one, other) => other.weight - one.weight);
}

export function addExhibit(judge: Person, exhibit: Exhibit): void {
  judge.exhibits = [...(judge.exhibits ?? []), exhibit];
}
