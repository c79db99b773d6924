import type { Intent } from '../../engine/intent.ts';
import type { View } from '../../engine/view.ts';
import type { World } from '../../engine/world.ts';
import type { Line } from '../../language/line.ts';
import { CLOUDED, heading, type StoryWords, type Wording } from '../../language/story-words.ts';
import { capitalise, fill, listOf } from '../../language/template.ts';
import { boardOf, stillPossible, theoryIn, worthSearching } from './board.ts';
import type { Clue } from './logic.ts';
import { optionLines, tellMystery } from './narration.ts';
import { cluePhrase, factNote, optionName, sourceName, theoryPhrase } from './phrases.ts';
import { plotOf } from './plot.ts';
import { readMystery } from './reading.ts';

const RULE =
  'What is found is true, though one find is a red herring. Of the three witnesses, exactly one lies.';

function wording(intent: Intent, view: View): Wording {
  const { verb, target = '', picks: [first = ''] = [] } = intent;
  const name = sourceName({ source: target }, view);
  const clue = boardOf(view).clues.find(({ source }) => source === first);
  switch (verb) {
    case 'ask':
      return { command: `question ${target}`, label: `Question ${name}`, folder: ['Investigate'] };
    case 'search':
      return {
        command: `search ${target}`,
        label: `Search ${name}`,
        hint: 'for a lead too',
        folder: ['Investigate'],
      };
    case 'insight':
      return { command: `size up ${target}`, label: `Size up ${name}: a lie?`, folder: ['Investigate'] };
    case 'read_minds':
      return { command: `read ${target}'s mind`, label: `Read ${name}'s mind`, folder: ['Investigate'] };
    case 'propose': {
      const { means, motive } = theoryIn(intent);
      const label = `${name}, with ${optionName(means, view)}, for ${optionName(motive, view)}`;
      return {
        command: `propose ${target} with ${means} for ${motive}`,
        label,
        folder: ['Your theory', `It was ${name}`],
      };
    }
    case 'object':
      return clue
        ? {
            command: `object with ${first}`,
            label: `Object: ${noteOf(clue, view)}`,
            folder: ['Their theory'],
          }
        : { command: 'object', label: 'Object: it is not proved', folder: ['Their theory'] };
    default:
      return {
        command: 'agree',
        label:
          view.self.id === boardOf(view).partner
            ? 'Agree, and name the culprit'
            : 'Back it, and press for a verdict',
        folder: ['Their theory'],
      };
  }
}

function noteOf({ source, fact }: Clue, view: View): string {
  return `${source in view.stage.cast ? optionName(source, view).split(' ').at(-1) : source}: ${factNote(fact, view)}`;
}

function toneOf({ isTestimony, honest, fact }: Clue): Line['tone'] {
  if (honest === false) return 'failure';
  return fact.form === 'hint' || (isTestimony && !honest) ? undefined : 'success';
}

function board(view: View): ReturnType<StoryWords['board']> {
  const { clues } = boardOf(view);
  const lines = clues.map((clue): Line => ({ text: noteOf(clue, view), tone: toneOf(clue) ?? 'learnt' }));
  const choices = optionLines(view).map(({ text }): Line => ({ text, tone: 'aside' }));
  return { title: `Clues · turn ${view.round} of ${view.stage.rounds}`, lines: [...lines, ...choices] };
}

function journal(view: View): Line[] {
  const { title, clues, pending } = boardOf(view);
  const entry = (clue: Clue): Line => ({
    text: `${capitalise(cluePhrase(clue, view))}${clue.honest === false ? ': a lie' : ''}.`,
    tone: toneOf(clue),
  });
  const rooms = listOf(worthSearching(boardOf(view)).map((source) => sourceName({ source }, view)));
  return [
    heading(title),
    ...optionLines(view),
    { text: RULE, tone: 'aside' },
    heading('The clue board'),
    ...clues.map(entry),
    { text: `Theories that fit so far: ${stillPossible(boardOf(view)).length}.`, tone: 'aside' },
    ...(rooms ? [{ text: `Still to search: ${rooms}.`, tone: 'aside' } as const] : []),
    ...(pending ? [heading('On the table'), { text: `${theoryPhrase(pending.theory, view)}.` }] : []),
  ];
}

function whyNot({ verb, target = '' }: Intent, view: View): string | undefined {
  const { unsearched, options, pending, clues } = boardOf(view);
  if (verb === 'see_future' || verb === 'change_future') return CLOUDED;
  if (verb === 'search' || verb === 'move')
    return unsearched.length > 0
      ? `Only ${listOf(unsearched.map((source) => sourceName({ source }, view)))} may still be searched.`
      : 'Every room has been searched.';
  if (verb === 'object' || verb === 'agree')
    return pending ? 'It is not for you to pass that theory.' : 'There is no theory on the table.';
  if (verb !== 'insight' && verb !== 'read_minds') return undefined;
  if (!options.culprit.includes(target))
    return 'Only the three witnesses have anything to hide tonight. Name one.';
  return verb === 'insight' && !clues.some(({ source }) => source === target)
    ? 'Hear what they have to say first.'
    : 'You will get no more out of them that way.';
}

function reveal(world: World, view: View): Line[] {
  const { truth, liar, clues, fib, herring, board: found } = plotOf(world);
  const explanations = [fib, ...(found.clues.some(({ fact }) => fact.form === 'hint') ? [herring] : [])];
  const missed = clues.filter(
    ({ source, fact }) => fact.form !== 'hint' && !found.clues.some((clue) => clue.source === source),
  );
  return [
    { text: `${theoryPhrase(truth, view)}.` },
    { text: fill(`The liar was {liar}. ${explanations.join(' ')}`, { liar }, view) },
    ...(missed.length > 0 ? [heading('What you missed')] : []),
    ...missed.map((clue) => ({
      text: `${capitalise(cluePhrase(clue, view))}${clue.source === liar ? ' (the lie)' : ''}.`,
    })),
  ];
}

const help = (): Line[] => [
  heading('How to solve it'),
  { text: RULE },
  {
    text: 'Questions and objections are free. A search, a test of a witness or a theory takes a turn. A good search also gives a lead.',
  },
  {
    text: 'A theory is checked against the board, and agreed to when nothing else fits. Put it twice running, or on the last turn, to gamble. A wrong answer, once agreed, loses.',
  },
  heading('Things to type'),
  { text: "question tansy · search the cellar · size up bob · read brack's mind · board", tone: 'aside' },
  { text: 'it was bob, with the …, for … · object with the cellar · agree', tone: 'aside' },
];

export const mysteryWords: StoryWords = {
  wording,
  read: readMystery,
  whyNot,
  tell: tellMystery,
  board,
  journal,
  help,
  reveal,
};
