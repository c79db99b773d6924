import type { View } from '../../engine/view.ts';
import { noMove } from '../../language/reading/clause.ts';
import type { Puzzle, Reading } from '../../language/reading/reading.ts';
import { textOf, type Word } from '../../language/reading/words.ts';
import { listOf } from '../../language/template.ts';

// Lines that are put to the game and not to anybody in it.

const WISH = /^(please |(how )?(can|do) i |i (want|need|would like) to |i )| (please|\?)$/g;
const CONTROLS: [RegExp, Puzzle['puzzle']][] = [
  [/^(save|load|restore|quicksave)( (the |my |a )?(game|progress))?( and (quit|exit))?$/, 'save'],

  [/^(restart|reset|new game|start (over|again)|play again)( (the )?(game|night))?$/, 'restart'],
  [/^(exit|quit|q|give up|stop playing|(exit|quit|leave|close|end) (the |this )?game)$/, 'quit'],
];

const COMPASS = /^(go |walk |head )?([nsew]|[ns][ew]|(north|south)? ?(east|west)?)$/;
const STAIRS: [RegExp, string][] = [
  [/^(go )?(you|up)$/, 'upstairs'],
  [/^(go )?(d|down)$/, 'basement'],
];

export function aboutTheGame(words: Word[], { stage }: View): Reading | undefined {
  const text = textOf(words);
  const puzzle = CONTROLS.find(([pattern]) => pattern.test(text.replace(WISH, '')))?.[1];
  if (puzzle || text === '?' || text === 'i')
    return puzzle ? { puzzle } : { intent: { verb: text === '?' ? 'help' : 'inventory' } };
  if (/^(retry|reword|regenerate)$/.test(text)) return { intent: { verb: 'retry' } };
  if (text === 'exits') return { intent: { verb: 'look' } };
  // A lone "u" has been spelt out as "you" by now.
  const alias = STAIRS.find(([pattern]) => pattern.test(text))?.[1];
  const place = Object.values(stage.places).find(({ aliases }) => alias && aliases.includes(alias));
  if (place) return { intent: { verb: 'move', target: place.id } };
  const ways = listOf(Object.values(stage.places).map(({ name }) => name));
  return text && (alias || COMPASS.test(text))
    ? noMove(`Places go by their names here: ${ways}.`)
    : undefined;
}
