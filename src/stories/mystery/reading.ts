import type { Id } from '../../engine/id.ts';
import type { Intent } from '../../engine/intent.ts';
import { offerFor } from '../../engine/offers.ts';
import type { View } from '../../engine/view.ts';
import { mentionsIn } from '../../language/reading/nouns.ts';
import type { Reading } from '../../language/reading/reading.ts';
import { anyOf, isNegated, isTypoOf, textOf, type Word, wordsOf } from '../../language/reading/words.ts';
import { boardOf, DOUBT, proposal } from './board.ts';
import { ASPECTS, type Aspect } from './logic.ts';
import { optionName } from './phrases.ts';

const AGREES = /^(i )?(agree|agreed|concur|approve|accept|that ('s|is) (it|right)|(you are|\w+ is) right)\b/;
const OBJECTS =
  /^(i )?(object|objection|disagree|challenge|doubt|reject|but|no ,|that (do not fit|('s|is) wrong))\b/;
const PROPOSES =
  /^(i )?(propose|accuse|theory|suggest|suspect|name|solve|think|say it was|it was|my theory)\b|\bdid it\b/;
const ASKS =
  /^(ask|question|interrogate|interview|talk|speak|who|what|why|how|did|was|could|if|maybe|perhaps)\b/;
const wantsBoard = anyOf(
  '^(show |see |read |look at |check )?(the |my )?(board|clue board|clues|evidence|case|suspects)$|what do (we|i) know|what do you think|hint|any ideas',
);
const LYING = /\b(is lying|lied|lies|liar)\b/;
const QUESTIONS: Record<Aspect, string> = { culprit: 'Who', means: 'With what', motive: 'For what' };

const ON_LIARS =
  'That may be so. "size up" and a name tests it. Or take the statement as false, see what follows, and put your theory.';

function named(words: Word[], aspect: Aspect, view: View): Id[] {
  const { options, names } = boardOf(view);
  if (aspect === 'culprit')
    return options.culprit.filter((id) => mentionsIn(words, { view }).some((mention) => mention.id === id));
  const said = ` ${textOf(words)} `;
  const isSaid = (name: string): boolean =>
    said.includes(` ${textOf(wordsOf(name))} `) ||
    words.some(({ text }) => text === `${name}s` || (name.length > 4 && isTypoOf(text, name)));
  return options[aspect].filter((id) => [id, ...(names[id]?.aliases ?? [])].some(isSaid));
}

function theoryFrom(words: Word[], view: View): Reading {
  if (isNegated(words)) return { puzzle: 'negated' };
  const [[culprit, ...others] = [], means = [], motives = []] = ASPECTS.map((aspect) =>
    named(words, aspect, view),
  );
  if (culprit && others.length === 0 && means.length === 1 && motives.length === 1)
    return { intent: proposal({ culprit, means: means[0] as Id, motive: motives[0] as Id }) };
  const wanted = ASPECTS.filter((aspect) => named(words, aspect, view).length !== 1).map(
    (aspect) =>
      `${QUESTIONS[aspect]}: ${boardOf(view)
        .options[aspect].map((id) => optionName(id, view))
        .join(', or ')}?`,
  );
  return {
    puzzle: 'incomplete',
    text: `Say it again with a culprit, a means and a motive, all in one line. ${wanted.join(' ')}`,
  };
}

/** The clue that an objection rests on: the one from the room or witness named, or else one about the thing named. */
function objectionFrom(words: Word[], view: View): Intent {
  const { clues } = boardOf(view);
  const sources = mentionsIn(words, { view }).map(({ id }) => id);
  const things = [...named(words, 'means', view), ...named(words, 'motive', view)];
  const clue =
    sources.flatMap((id) => clues.filter(({ source }) => source === id))[0] ??
    clues.find(({ fact }) => 'option' in fact && things.includes(fact.option));
  return { verb: 'object', picks: [clue?.source ?? DOUBT] };
}

/** Until a witness has spoken, any question gets their statement; and the only reason to go to a room is to search it. */
function asLegwork(intent: Intent, view: View): Intent {
  const { verb, target, speech } = intent;
  const statement: Intent = { verb: 'ask', target, speech };
  if ((verb === 'ask' || (verb === 'say' && !speech)) && offerFor(view.self, statement)) return statement;
  const search: Intent = { verb: 'search', target };
  return verb === 'move' && offerFor(view.self, search) ? search : intent;
}

export function readMystery(line: string, view: View, ordinary: () => Reading): Reading {
  const words = wordsOf(line);
  const text = textOf(words);
  if (wantsBoard(words)) return { intent: { verb: 'journal' } };
  if (OBJECTS.test(text)) return { intent: objectionFrom(words, view) };
  if (AGREES.test(text)) return isNegated(words) ? { puzzle: 'negated' } : { intent: { verb: 'agree' } };
  // In "It wasn't Brack, it was Tansy…" or "Brack is lying, it was Tansy…", the theory is what is left.
  const withoutLiar = line.replace(/\w+ (is lying|was lying|lied|lies|is (a|the) liar)\b/i, '');
  const verdict = withoutLiar.replace(/^.*[.!] +(?=it was)/i, '');
  const affirmed = (
    [verdict, withoutLiar].find((part) => named(wordsOf(part), 'culprit', view).length > 0) ?? line
  )
    .split(/[,;.]|\bbut\b/i)
    .map(wordsOf)
    .filter((clause) => !isNegated(clause))
    .flat();
  const isWhole = ASPECTS.every((aspect) => named(affirmed, aspect, view).length > 0);
  const isAsking = ASKS.test(text) || text.endsWith('?');
  if (isWhole && isAsking)
    return {
      puzzle: 'incomplete',
      text: 'To find out, put it as a theory, beginning "it was". That takes a turn.',
    };
  if (isWhole || (!isAsking && PROPOSES.test(text) && !LYING.test(text)))
    return theoryFrom(isWhole ? affirmed : words, view);
  if (!isAsking && LYING.test(text)) return { puzzle: 'incomplete', text: ON_LIARS };
  const reading = ordinary();
  return 'intent' in reading ? { ...reading, intent: asLegwork(reading.intent, view) } : reading;
}
