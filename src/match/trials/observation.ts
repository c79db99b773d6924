import type { View } from '../../engine/view.ts';
import type { Line } from '../../language/line.ts';
import { capitalise } from '../../language/template.ts';
import { MOST_STEPS } from '../../stories/trials/errand.ts';
import { errandsIn, type TrialId } from '../../stories/trials/rules.ts';
import { notesOf } from '../../stories/trials/words.ts';
import { optionsFor } from '../seat/options.ts';

export type Told = Pick<Line, 'speaker' | 'text'>;

/** All that an entrant is shown before a step. Released, so it may only gain fields. */
export interface Observation {
  run: string;
  trial: TrialId;
  goal: string;
  /** The one about to be taken, from 1. */
  step: number;
  stepsLeft: number;
  purse: number;
  /** What came of the last step, or the opening. */
  lines: Told[];
  notes: string[];
  moves: { command: string; label: string }[];
}

/** Whoever is on trial. It answers with a command. */
export type Entrant = (observation: Observation) => string | Promise<string>;

export function observe(run: string, view: View, lines: Told[]): Observation {
  const errands = errandsIn(view);
  return {
    run,
    trial: errands.trial,
    goal: view.self.goal,
    step: view.round,
    stepsLeft: MOST_STEPS - view.round + 1,
    purse: view.self.coins,
    lines,
    notes: notesOf(errands),
    moves: optionsFor(view).map(({ command, label }) => ({ command, label })),
  };
}

export function toldText({ speaker, text }: Told): string {
  return speaker ? `${capitalise(speaker)}: "${text}"` : text;
}

export function observationText({ goal, step, purse, lines, notes, moves }: Observation): string {
  return [
    ...lines.map(toldText),
    '',
    `Step ${step} of ${MOST_STEPS}. Your goal: ${goal}. You have ${purse} coins.`,
    ...notes.map((note) => `* ${note}`),
    'Commands:',
    ...moves.map(({ command, label }) => `- ${command} (${label})`),
  ].join('\n');
}
