import { chance, pick } from '../../engine/chance.ts';
import { entry, type Id } from '../../engine/id.ts';
import type { Case, Casebook } from './casebook.ts';
import {
  allTheories,
  type Clue,
  type Fact,
  isTrueOf,
  type Options,
  type Theory,
  theoriesFitting,
} from './logic.ts';

/** With the two honest witnesses, that makes four or five true clues. */
const FINDS = { least: 2, most: 3 };

/** The truth of a night, and all that can be found out about it. */
export interface Puzzle {
  truth: Theory;
  liar: Id;
  clues: Clue[];
  /** Why the liar lied, and what the red herring really was. */
  fib: string;
  herring: string;
}

type Wording = Pick<Clue, 'fact' | 'text'>;

export function optionsOf({ suspects }: Casebook, { means, motives }: Case): Options {
  return { culprit: Object.keys(suspects), means: Object.keys(means), motive: Object.keys(motives) };
}

/** Everything that could be found, and everything that could be said, whether true or not. */
function wordingsFor(
  { suspects }: Casebook,
  { means, motives }: Case,
  seed: number,
): Record<'finds' | 'statements', Wording[]> {
  const [finds, statements]: [Wording[], Wording[]] = [[], []];
  for (const [aspect, table] of [
    ['means', means],
    ['motive', motives],
  ] as const)
    for (const [option, texts] of Object.entries(table)) {
      finds.push(
        { fact: { form: 'is', aspect, option }, text: texts.found },
        { fact: { form: 'not', aspect, option }, text: texts.cleared },
      );
      statements.push({ fact: { form: 'is', aspect, option }, text: texts.heard });
      for (const suspect of Object.keys(suspects))
        for (const form of ['only', 'never'] as const)
          statements.push({ fact: { form, aspect, option, suspect }, text: texts[form] });
    }
  for (const [option, { alibis, traces }] of Object.entries(suspects)) {
    const fact: Fact = { form: 'not', aspect: 'culprit', option };
    finds.push({ fact, text: pick(traces, seed, 'trace') as string });
    statements.push({ fact, text: pick(alibis, seed, 'alibi') as string });
  }
  return { finds, statements };
}

function shuffled<Item>(items: Item[], seed: number, ...parts: (string | number)[]): Item[] {
  return items
    .map((item, index) => ({ item, order: chance(seed, ...parts, index) }))
    .sort((one, other) => one.order - other.order)
    .map(({ item }) => item);
}

/** Of finds that together leave one of the theories, as few as still do. */
function findsToSettle(theories: Theory[], finds: Wording[]): Wording[] {
  const settles = (some: Wording[]): boolean =>
    theories.filter((theory) => some.every(({ fact }) => isTrueOf(fact, theory))).length === 1;
  return finds.reduce((kept, find) => {
    const rest = kept.filter((other) => other !== find);
    return settles(rest) ? rest : kept;
  }, finds);
}

/** Deals the truth, and then draws clues until they leave room for nothing else, with no find to spare. `rooms` must outnumber the finds. */
export function dealPuzzle(book: Casebook, told: Case, rooms: Id[], seed: number): Puzzle {
  const options = optionsOf(book, told);
  const truth = pick(allTheories(options), seed, 'truth') as Theory;
  const liar = pick(options.culprit, seed, 'liar') as Id;
  const framed = pick(
    options.culprit.filter((id) => id !== truth.culprit),
    seed,
    'herring',
  ) as Id;
  const herring = pick(entry(book.suspects, framed).herrings, seed, 'herring', 'text') as {
    found: string;
    explained: string;
  };
  const { finds, statements } = wordingsFor(book, told, seed);
  const trueFinds = finds.filter(({ fact }) => isTrueOf(fact, truth));
  const sayable = (witness: Id): Wording[] =>
    statements.filter(
      ({ fact }) =>
        isTrueOf(fact, truth) !== (witness === liar) && !('option' in fact && fact.option === witness),
    );
  const repertoires = options.culprit.map((source) => ({ source, wordings: sayable(source) }));
  const places = shuffled(rooms, seed, 'rooms');
  const hint: Wording = { fact: { form: 'hint', suspect: framed }, text: herring.found };

  for (let draw = 0; ; draw++) {
    const testimony = repertoires.map(({ source, wordings }) => ({
      source,
      isTestimony: true,
      ...(pick(wordings, seed, source, draw) as Wording),
    }));
    const found = findsToSettle(
      theoriesFitting(options, testimony),
      shuffled(trueFinds, seed, 'finds', draw),
    );
    const isVaried = new Set(testimony.map(({ text }) => text)).size === testimony.length;
    if (!isVaried || found.length < FINDS.least || found.length > FINDS.most) continue;
    const placed = [hint, ...found].map((wording, index) => ({
      source: places[index] as Id,
      isTestimony: false,
      ...wording,
    }));
    return {
      truth,
      liar,
      clues: [...testimony, ...placed],
      fib: entry(book.suspects, liar).fib,
      herring: herring.explained,
    };
  }
}

/** How many rooms a puzzle needs. */
export const LEAST_ROOMS: number = FINDS.most + 1;
