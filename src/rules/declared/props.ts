import type { Id } from '../../engine/id.ts';
import type { Item, Stage } from '../../engine/stage.ts';
import type { View } from '../../engine/view.ts';
import type { Person, World } from '../../engine/world.ts';
import { literal } from '../../language/naming.ts';
import { mentionsIn } from '../../language/reading/nouns.ts';
import { isContent, wordsOf } from '../../language/reading/words.ts';
import { receive } from '../items/handling.ts';

const MOST_PROPS = 3;

function propsOf({ items }: Stage, maker: Id): Id[] {
  return Object.keys(items).filter((id) => id.startsWith(`${maker}-made-`));
}

function nameOf(prop: string | undefined): string {
  return literal(prop ?? '')
    .toLowerCase()
    .replace(/^(an?|the|some) /, '');
}

/** A sketch of a crown is a sketch. */
function headOf(prop: string | undefined): string {
  return nameOf(prop).replace(/ (of|for|with) .*/, '');
}

/** A thing that is made can never be taken for one that the story has. */
export function canMake(view: View, prop: string | undefined): boolean {
  const words = wordsOf(headOf(prop));
  return (
    words.some(isContent) &&
    mentionsIn(words, { view, knowsAll: true }).length === 0 &&
    propsOf(view.stage, view.self.id).length < MOST_PROPS
  );
}

export function propName(prop: string | undefined): string {
  return `the ${nameOf(prop)}`;
}

/** Adds a plain prop to the story, in its maker's hands. */
export function makeProp(world: World, maker: Person, prop: string | undefined): void {
  const { stage } = world;
  const id = `${maker.id}-made-${propsOf(stage, maker.id).length + 1}`;
  const item: Item = {
    id,
    kind: 'prop',
    obscure: true,
    name: propName(prop),
    aliases: headOf(prop).split(' ').slice(-1),
    description: 'Made on the spot, and it shows.',
  };
  world.stage = { ...stage, items: { ...stage.items, [id]: item } };
  world.things[id] = { spot: null };
  receive(world, maker, id);
}
