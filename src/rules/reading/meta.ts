import { entry } from '../../engine/id.ts';
import { clauseOf } from '../../language/reading/clause.ts';
import { mentionsIn, type Scene, strayWords } from '../../language/reading/nouns.ts';
import type { Puzzle, Reading } from '../../language/reading/reading.ts';
import { textOf, type Word } from '../../language/reading/words.ts';
import { understood } from './command.ts';
import { SENSES } from './verbs.ts';

// Lines that are put to the game and not to anybody in it.

const WISH = /^(please |(how )?(can|do) i |i (want|need|would like) to |i )| (please|\?)$/g;
const CONTROLS: [RegExp, Puzzle['puzzle']][] = [
  [/^(save|load|restore|quicksave)( (the |my |a )?(game|progress))?( and (quit|exit))?$/, 'save'],

  [/^(restart|reset|new game|start (over|again)|play again)( (the )?(game|night))?$/, 'restart'],
  [/^(exit|quit|q|give up|stop playing|(exit|quit|leave|close|end) (the |this )?game)$/, 'quit'],
];

const QUESTIONS: [RegExp, string][] = [
  [
    /^what (am i (carrying|holding)|do i (have|own)|have i got|(is|'s) in my)|^how (much|many) (money|gold|coins)/,
    'inventory',
  ],
  [/^who( else)? ('s|is|are)( all)? (here|in|around|there|present|with)|^where (is|'s) every/, 'who'],
  [
    /^what (can|do|should) i do|^how do i play|^what (are|is) (the|my) (commands|options)|^what now|^\?$/,
    'help',
  ],
  [/^what (do i know|have i learn|('s|is) my (goal|quest|objective|mission))/, 'journal'],
  [/^where am i|^what (do|can) i see|^what ('s|is) (here|around)|looks? like( \?)?$/, 'look'],
  [
    /^(is|does) .* (lying|honest|truth|truthful|trustworthy|hiding something|nervous|suspicious|shifty|sincere)|^can i trust/,
    'insight',
  ],
  [/^what ('s|is) .* thinking/, 'read_minds'],
  [/^what (will happen|does the future|happens next)/, 'see_future'],
  [
    /^what (am i (supposed|meant|here|trying) to|('s|is) (the (goal|point|objective)|my score))|^how am i doing|^am i winning|^why am i here|^how (do|can) i win/,
    'journal',
  ],
  [
    /^what ('s|is|are) my (ac|armou?r|hp|hit points|health|level|class|stats|skills|abilities|modifiers?)|^who am i/,
    'inventory',
  ],
  [
    /^what time is it|^what ('s|is) the time|^(time|clock)( \?)?$|^how (long|much time)( \w+){0,3} (left|until midnight)|^(is|can|does) (any|some)(one|body) (watching|looking|see)|^who ('s|is) (watching|looking)|^am i being watched/,
    'who',
  ],
  [/^who ('s|is) .*\b(by|at|near|behind) the |^where can i go|^(what|where) are the exits/, 'look'],
  [/^give me a (hint|clue)|^how does (this|the game|it)( game)? work|^i am (stuck|lost|confused)/, 'help'],
];

export function aboutTheGame(line: string, words: Word[], scene: Scene): Reading | undefined {
  const text = textOf(words);
  const puzzle = CONTROLS.find(([pattern]) => pattern.test(text.replace(WISH, '')))?.[1];
  if (puzzle) return { puzzle };
  const asked = QUESTIONS.find(([pattern]) => pattern.test(text))?.[1];
  if (!asked) return undefined;
  // The question's own words would be taken for the name of something that is not here.
  return understood(
    entry(SENSES, asked).read({ ...clauseOf(line, words, scene), words: withoutStrays(words, scene) }),
  );
}

function withoutStrays(words: Word[], scene: Scene): Word[] {
  const strays = strayWords(words, mentionsIn(words, scene));
  return words.filter((word) => !strays.includes(word));
}
