import type { View } from '../../engine/view.ts';
import type { Line } from '../../language/line.ts';
import { proseFor, quoted, type StoryPercept } from '../../language/story-words.ts';
import { capitalise } from '../../language/template.ts';
import { attributed } from '../lore.ts';
import { boardOf, type Happening } from './board.ts';
import { ASPECTS, type Clue } from './logic.ts';
import {
  cluePhrase,
  factPhrase,
  groundsPhrase,
  optionName,
  statementPhrase,
  theoryPhrase,
} from './phrases.ts';

const ASKING = { culprit: 'Who', means: 'With', motive: 'For' };

export function optionLines(view: View): Line[] {
  const { options } = boardOf(view);
  return ASPECTS.map((aspect) => ({
    text: `${ASKING[aspect]}: ${options[aspect]
      .map((id) => optionName(id, view))
      .join(', ')
      .replace(/, (?!.*, )/, ' or ')}?`,
    tone: 'learnt',
  }));
}

function learnt(text: string): Line {
  return { text: `${capitalise(text)}.`, tone: 'learnt' };
}

function verdictOn({ honest }: Clue): string {
  return honest ? '{target} [be] telling the truth.' : '{target} [be] lying.';
}

export function tellMystery(percept: StoryPercept, view: View): Line[] {
  const { actor } = percept.deed;
  const happening = percept.deed.happening as Happening;
  const prose = proseFor(percept, view);
  /** The plain fact follows the words, unless they have given it already. */
  const spoken = (phrase: string, plain: Line): Line[] =>
    percept.speech?.toLowerCase().includes(phrase.toLowerCase())
      ? quoted(percept)
      : [...quoted(percept), plain];
  switch (happening.what) {
    case 'posed':
      return [
        { text: attributed(happening.saying), tone: 'verse' },
        { speaker: actor, text: happening.tale },
        ...optionLines(view),
      ];
    case 'questioned':
      return percept.speech ? quoted(percept) : [];
    case 'testified': {
      const words = { speaker: actor, text: `${capitalise(statementPhrase(happening.clue, view))}.` };
      return [...(percept.speech ? quoted(percept) : [words]), learnt(cluePhrase(happening.clue, view))];
    }
    case 'searched': {
      const { clue, lead } = happening;
      const pointer = lead?.holds
        ? 'Somebody has been {place.where} lately, too.'
        : 'By the dust, nobody has touched {place} tonight.';
      return [
        clue
          ? { text: `${prose('{target.where} {actor} [find]').text} ${clue.text}` }
          : prose('{actor} [turn] {target} upside down, and [find] nothing to the purpose.'),
        ...(clue ? [learnt(factPhrase(clue.fact, view))] : []),
        ...(lead ? [prose(pointer, lead)] : []),
        ...(percept.roll?.success === false
          ? [prose('That much lay in plain sight. Of any trail leading on from it, you can make nothing.')]
          : []),
      ];
    }
    case 'sized-up':
      return happening.clue
        ? [
            prose("{actor} [watch] {target's} hands."),
            { ...prose(verdictOn(happening.clue)), tone: 'learnt' },
          ]
        : [prose("{target's} face is a shut door.")];
    case 'read':
      return happening.clue
        ? [
            prose("{target's} mind is all fog tonight, but for one thing."),
            learnt(cluePhrase(happening.clue, view)),
            { ...prose(verdictOn(happening.clue)), tone: 'learnt' },
          ]
        : [prose("There is nothing to be had from {target's} mind but fog.")];
    case 'proposed': {
      const phrase = theoryPhrase(happening.theory, view);
      return spoken(phrase, prose('{actor} [put] it to the room: {phrase}.', { phrase }));
    }
    case 'objected': {
      const phrase = groundsPhrase(happening.grounds, view);
      const template =
        'raised' in happening.grounds
          ? '{actor} [point] out that {phrase}.'
          : '{actor} [object] that {phrase}.';
      return [
        ...spoken(phrase, prose(template, { phrase })),
        ...(actor === view.self.id
          ? [prose('{target} [withdraw] it, with dignity, and [think] again.')]
          : []),
      ];
    }
    case 'agreed':
      return percept.speech ? quoted(percept) : [prose('{actor} [agree].')];
    case 'named':
      if (happening.right) return [prose('Every head turns to {target.object}.')];
      return [
        prose(
          happening.isCulprit
            ? '{target} [go] pale, and then [hear] the details, and [recover].'
            : 'Every head turns to {target.object}, who is honestly astonished.',
        ),
      ];
    case 'answered':
      return quoted(percept);
  }
}
