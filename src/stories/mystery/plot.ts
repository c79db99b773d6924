import type { Id } from '../../engine/id.ts';
import type { World } from '../../engine/world.ts';
import { happen } from '../story-rules.ts';
import type { Board, Happening } from './board.ts';
import type { Clue } from './logic.ts';
import type { Puzzle } from './puzzle.ts';

/** All that the story knows, which no view holds. */
export interface MysteryPlot extends Puzzle {
  kind: 'mystery';
  board: Board;
}

export function plotOf({ plot }: World): MysteryPlot {
  return plot as MysteryPlot;
}

export const tell = happen<Happening>;

export function clueFrom(world: World, source: Id): Clue | undefined {
  return plotOf(world).clues.find((clue) => clue.source === source);
}
