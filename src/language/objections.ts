import { type Intent, MAX_LINE_LENGTH } from '../engine/intent.ts';
import type { Refusal } from '../engine/refusals.ts';
import { named, type Stage } from '../engine/stage.ts';
import { believedPlace, type View } from '../engine/view.ts';
import type { Puzzle } from './reading/reading.ts';
import { stockText } from './stock-words.ts';
import { storyWordsOf } from './story-words.ts';
import { asSeenBy, coinsText, fill } from './template.ts';

export function fateExamples(stage: Stage): string {
  return `Fate reads a person and a deed, such as ${stockText(stage, 'example.fates')}. People can also take or open something, leave, drink, and attack, accuse or befriend somebody.`;
}

const NEEDS = {
  person: 'Who do you mean?',
  item: 'Which thing do you mean?',
  place: 'Where to?',
  claim:
    'What do you want to say? You can tell what is in your journal, or make something up, such as {example}.',

  terms: 'On what terms? Say what each of you will do, as in "5 coins if you cause a diversion".',
  gift: 'What do you want to give? Name a thing, or a sum such as "5 coins".',
};

const REFUSALS: Record<Exclude<Refusal['why'], 'needs' | 'lacking' | 'withheld'>, string> = {
  unknown: 'You know of no such thing.',
  'off-script': 'This story goes by its choices. Pick one of those on offer.',
  over: 'Your night is over.',
  'fates-spent': 'Fate takes two sentences a night, and you have had yours.',
  'tried-already':
    'You failed at that not long ago, and your odds are no better. Improve them, or give it time.',
  'no-offer': 'Nobody is waiting on your answer.',
  'no-debt': 'You owe nothing there.',
  'nothing-owed': 'Nobody here is waiting for your word to do anything.',
  'in-hearing':
    'Not in the middle of a hearing. You can accuse, challenge, call a witness, speak for somebody, show an item, confess or keep silent.',
  'no-hearing': 'That is for a hearing.',
  alone: 'There is nobody here for that.',
  self: 'Not on yourself.',
  senseless: 'You are in no state to. Wait, and it will pass.',
  'no-way': 'You see no way to do that just now.',

  'past-hearing': '{id} [be] past hearing.',
  absent: '{id} is not here.',
  far: '{id} is too far off for a whisper. Go over first.',
  'not-carrying': 'You do not have {id}.',
  carrying: 'You have {id} already.',
  'already-there': 'You are {id.where} already.',
  shut: '{id} is locked.',
  broken: '{id} is past shutting.',
  fixed: '{id} is not going anywhere.',
  kept: '{id} is not yours to pick up. You could try to steal it.',
  'already-open': '{id} is open already.',
  'no-use': 'You can think of nothing to do with {id} just now.',
  'already-so': 'That is done already.',
  'not-theirs': 'As far as you know, {who} cannot help you with {id}.',
  'too-much': 'Nobody here will go above {coins}.',
  poor: 'That would take {coins}, which you do not have.',
  'no-power': 'You have no such power left. A seer in the same room might do it for a fee.',
  'not-that-way': 'That will not work on them.',
};

export function explainRefusal(refusal: Refusal, view: View, intent?: Intent): string {
  if (refusal.why === 'withheld')
    return (intent && storyWordsOf(view.stage)?.whyNot(intent, view)) ?? stockText(view.stage, 'withheld');
  if (refusal.why === 'lacking')
    return fill(refusal.text, { actor: view.self.id, target: intent?.target }, asSeenBy(view));
  if (refusal.why === 'needs')
    return refusal.what === 'doom'
      ? fateExamples(view.stage)
      : fill(NEEDS[refusal.what], { example: stockText(view.stage, 'example.claim') }, view);
  const slots = { ...refusal, coins: 'coins' in refusal ? coinsText(refusal.coins) : undefined };
  const lastSeen =
    refusal.why === 'absent' && !(refusal.id in view.stage.places)
      ? believedPlace(view, refusal.id)
      : undefined;
  const pointer = lastSeen ? fill(' Try {lastSeen}.', { lastSeen }, asSeenBy(view)) : '';
  return fill(REFUSALS[refusal.why], slots, asSeenBy(view)) + pointer;
}

const PUZZLES: Record<Puzzle['puzzle'], string> = {
  empty: 'Type a move, or "help".',
  'too-long': `That is past the limit of ${MAX_LINE_LENGTH.toLocaleString('en')} characters for a line.`,
  unknown: 'The game can make nothing of that. To say it aloud, put it in "quotes".',
  'no-such-thing': 'There is nothing like that here.',
  impossible: 'That is beyond you, or beyond this place. No time passes.',
  negated: 'Then you do not. What do you do instead?',
  hypothetical: 'There is no telling, and no time passes while you wonder. To do it, say so.',
  'nothing-to-repeat': 'There is no move to do again just now.',
  save: 'The night saves itself after every move. Quit when you like, and take it up again with Continue or --continue.',

  restart: 'For a fresh night, quit with ctrl+c and start the game again.',
  quit: 'To walk out and end your night, type "{leave}". To quit the game, press ctrl+c.',
  past: 'That time has come already.',

  'what-with': 'What about {between}?',
  incomplete: '{text}',
};

export function explainPuzzle({ puzzle, between = [], text }: Puzzle, { stage }: View): string {
  return fill(
    PUZZLES[puzzle],
    {
      text,
      leave: stockText(stage, 'example.leave'),
      between: between.map((id) => named(stage, id)?.name).join(' or '),
    },
    { stage },
  );
}
