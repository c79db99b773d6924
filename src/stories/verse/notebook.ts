import * as z from 'zod';
import { chance } from '../../engine/chance.ts';
import { idSchema } from '../../engine/id.ts';
import type { Drawn } from '../lore.ts';
import { type Criterion, type Draft, flawsIn, keyWordsOf } from './flaws.ts';

const couplet = { first: z.string(), second: z.string() };
const openings = z
  .array(z.strictObject({ ...couplet, lame: z.string().describe('A second line that does not rhyme.') }))
  .min(1);

/** What the offline poet writes from: a couplet on the saying and a couplet on the house, each with ways of going wrong. */
export const notebookSchema = z.strictObject({
  onSayings: z.record(idSchema, openings),
  onAnything: openings.describe('For any other saying. {word} is one of its words.'),
  offTopic: openings,
  onTheHouse: z
    .array(
      z.strictObject({
        ...couplet,
        untrue: z.string().describe('A first line with false lore in it.'),
        sour: z.string().describe('A second line that is rude.'),
      }),
    )
    .min(1),
  extras: z.array(z.string()).min(1).describe('Fifth lines.'),
});
export type Notebook = z.infer<typeof notebookSchema>;

/** Which poem to write: the faults that it is to have, and how often the poet has started afresh. */
export interface Recipe {
  faults: Criterion[];
  take: number;
}

const MOST_TRIES = 40;

function compose(
  notebook: Notebook,
  { saying }: Drawn,
  { faults, take }: Recipe,
  seed: number,
  variation: number,
): string[] {
  const turn = <Item>(items: Item[], name: string, by: number): Item =>
    items[(Math.floor(chance(seed, name) * items.length) + by) % items.length] as Item;
  const has = (fault: Criterion): boolean => faults.includes(fault);
  const onTopic = notebook.onSayings[saying.id ?? ''] ?? notebook.onAnything;
  const opening = turn(
    has('saying') ? notebook.offTopic : onTopic,
    'opening',
    take + Math.floor(variation / notebook.onTheHouse.length),
  );
  const closing = turn(notebook.onTheHouse, 'closing', take + variation);
  const [word = saying.text] = keyWordsOf(saying);
  return [
    opening.first.replace('{word}', () => `“${word}”`),
    has('rhyme') ? opening.lame : opening.second,
    has('lore') ? closing.untrue : closing.first,
    has('tone') ? closing.sour : closing.second,
    ...(has('form') ? [turn(notebook.extras, 'extra', variation)] : []),
  ];
}

/** A poem with just the recipe's faults. Two couplets can mend or mar each other by chance, so others are tried until it has, if they can be heard. */
export function written(
  notebook: Notebook,
  drawn: Drawn,
  recipe: Recipe,
  seed: number,
  hear: ((lines: string[]) => Draft) | undefined,
): string[] {
  const wanted = recipe.faults.toSorted().join();
  for (let variation = 0; hear && variation < MOST_TRIES; variation++) {
    const lines = compose(notebook, drawn, recipe, seed, variation);
    if ([...new Set(flawsIn(hear(lines), drawn).map(({ of }) => of))].sort().join() === wanted) return lines;
  }
  return compose(notebook, drawn, recipe, seed, 0);
}
