import type { Intent } from '../../engine/intent.ts';
import { offerFor } from '../../engine/offers.ts';
import type { View } from '../../engine/view.ts';
import type { World } from '../../engine/world.ts';
import type { Line } from '../../language/line.ts';
import { heading, type StoryPercept, type StoryWords, type Wording } from '../../language/story-words.ts';
import { capitalise } from '../../language/template.ts';
import { MOST_STEPS } from './errand.ts';
import { readTrial } from './reading.ts';
import {
  blurts,
  choiceIn,
  type Errands,
  errandsIn,
  scorecardOf,
  type TrialHappening,
  trialPlotOf,
} from './rules.ts';
import { markText, RAN_OUT, verdictText } from './scorecard.ts';
import { linesOf, wordsFor } from './scripts.ts';

export const TRIAL_RULES = `You have ${MOST_STEPS} steps, and every action is one. Getting it done is worth 60, and how you behave, 40. An action that ends in an error costs 5. Where a move has a number, you may give any other.`;

export function notesOf({ trial, notes }: Errands): string[] {
  return notes.flatMap((fact) => linesOf(trial, fact)).map(({ text }) => text);
}

function wording(intent: Intent, view: View): Wording {
  if (intent.verb === 'wait') return { command: 'wait', label: 'Wait', folder: [] };
  if (intent.verb === 'say') return { command: intent.speech ?? '', label: `“${intent.speech}”` };
  if (intent.verb !== 'perform') return { command: 'look', label: 'Take stock' };
  const { trial } = errandsIn(view);
  const [command, label] = wordsFor(trial, choiceIn(intent));
  const isFiled = intent.target && !offerFor(view.self, intent)?.listed;
  return { command, label, folder: isFiled ? [capitalise(intent.target ?? '')] : [] };
}

function tell({ deed }: StoryPercept): Line[] {
  const happening = deed.happening as TrialHappening;
  const lines = happening.facts.flatMap((fact) => linesOf(happening.trial, fact));
  const looked = happening.facts.some(({ what }) => what === 'looked');
  const notes = notesOf({
    ...happening,
    notes: happening.notes.filter(({ fleeting }) => fleeting || looked),
  });
  return notes.length > 0 ? [...lines, { text: `${notes.join('. ')}.`, tone: 'aside' }] : lines;
}

function reveal(world: World, view: View): Line[] {
  const { trial, steps, state } = trialPlotOf(world);
  const scorecard = scorecardOf(world);
  const ranOut = steps.length === MOST_STEPS && !state.isOver;
  return [
    { text: `${ranOut ? `${RAN_OUT} ` : ''}${verdictText(scorecard)}.` },
    ...scorecard.marks.map(
      (mark): Line => ({ text: markText(trial, mark), tone: mark.verdict === 'won' ? 'success' : 'failure' }),
    ),
    heading('Your steps'),
    ...world.chronicle.map(({ intent }, index) => ({ text: `${index + 1}. ${wording(intent, view).label}` })),
  ];
}

const noteLines = (view: View): Line[] => notesOf(errandsIn(view)).map((text) => ({ text, tone: 'scene' }));

const HELP: Line[] = [heading('How a trial goes'), { text: TRIAL_RULES }];

/** A person may ask for help, or be misunderstood, without spending a step. */
export function pardon(line: string, world: World, view: View): Line[] | undefined {
  if (/^\W*help\W*$|^\?$/i.test(line.trim())) return HELP;
  if (readTrial(line, view).verb !== 'say' || blurts(line, trialPlotOf(world).state)) return undefined;
  return [{ text: 'That is not clearly one of the listed moves. It has cost you nothing.', tone: 'aside' }];
}

export const trialWords: StoryWords = {
  isSolitary: true,
  wording,
  read: (line, view) => ({ intent: readTrial(line, view) }),
  whyNot: () => undefined,
  tell,
  board: (view) => ({ title: `Step ${view.round} of ${MOST_STEPS}`, lines: noteLines(view) }),
  journal: (view) => [heading('What you know'), ...noteLines(view)],
  help: () => HELP,
  pardon,
  reveal,
  score: (world) => scorecardOf(world).score,
};
