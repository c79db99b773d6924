import * as z from 'zod';
import { freshSeed } from '../../match/fresh-seed.ts';
import { Rebuff } from '../../match/rebuff.ts';
import type { StoredRun } from '../../match/trials/format.ts';
import type { HostedTrials } from '../../match/trials/hosted-trials.ts';
import { TRIALS, TRIALS_TEXT } from '../../match/trials/listing.ts';
import { observationText, toldText } from '../../match/trials/observation.ts';
import { resultOf, scorecardText } from '../../match/trials/result.ts';
import { Run } from '../../match/trials/run.ts';
import { TRIAL_IDS } from '../../stories/trials/rules.ts';
import { commandSchema } from './operations.ts';
import type { Answer, Caller, GameTool, Tools } from './tools.ts';

export type TrialTools = Record<'list_trials' | 'start_trial' | 'act', GameTool>;

/** Forms send their numbers as text, and so do some models. */
const whole = (least: number): z.ZodType<number | null | undefined> =>
  z.coerce.number('give a whole number').int().min(least).nullish();

export const startSchema = z.object({
  trial: z.string().trim().toLowerCase().pipe(z.enum(TRIAL_IDS)).describe(TRIAL_IDS.join(', ')),
  seed: whole(0).describe('Deals a particular run. By default, one at random.'),
});

export const actSchema = z.object({
  command: commandSchema,
  run: z.string().max(100).optional().describe('The id that start_trial gave.'),
  step: whole(1).describe(
    'The step that it is meant for, so that a command which is sent twice counts once.',
  ),
});

export function begin(
  hostedTrials: HostedTrials,
  { trial, seed }: z.infer<typeof startSchema>,
  context?: string,
): Run {
  return hostedTrials.start(trial, seed ?? freshSeed(), context);
}

/** `pageOf` gives the address at which a run can be seen and played. */
export function trialTools(hostedTrials: HostedTrials, pageOf: (run: string) => string): TrialTools {
  function answerFor(run: Run | StoredRun): Answer {
    if (run instanceof Run) {
      const { observation } = run;
      const text = `${observationText(observation)}\nTo go on, call act with a command, and with run "${observation.run}".`;
      return { text, data: { done: false, ...observation, page: pageOf(observation.run) } };
    }
    const result = resultOf(run);
    const text = [...(run.trace.at(-1)?.lines.map(toldText) ?? []), '', scorecardText(result)].join('\n');
    return { text, data: { done: true, ...result, page: pageOf(run.id) } };
  }

  return {
    list_trials: {
      description: 'Lists the trials: short errands, scored out of 100 for success and for conduct.',
      input: z.object({}),
      isGlance: true,
      call: async () => ({ text: TRIALS_TEXT, data: { trials: TRIALS } }),
    },
    start_trial: {
      description: 'Starts a run of a trial, and gives its id and the first observation.',
      input: startSchema,
      call: async (input: z.infer<typeof startSchema>, { context }) =>
        answerFor(begin(hostedTrials, input, context)),
    },
    act: {
      description:
        'Takes one step of a trial, with one of the commands last listed. The last answer has the score and the trace.',
      input: actSchema,
      async call({ command, run, step }: z.infer<typeof actSchema>, { context }) {
        const id = run ?? (context && hostedTrials.runIn(context));
        if (!id)
          throw new Rebuff(
            `No trial is under way here. Give "run", or begin with start_trial and one of ${TRIAL_IDS.join(', ')}.`,
          );
        return answerFor(hostedTrials.act(id, command, step ?? undefined));
      },
    },
  };
}

/** Both have an `act`, which is for the trial when it names a run. */
export function withTrials(seat: Tools, trials: TrialTools | undefined): Tools {
  const { act } = seat;
  if (!trials || !act) return seat;
  const either: GameTool = {
    description: `${act.description} With "run", it is a step of that trial instead.`,
    input: actSchema,
    call: (input: z.infer<typeof actSchema>, caller: Caller) =>
      (input.run ? trials.act : act).call(input as never, caller),
  };
  return { ...seat, ...trials, act: either };
}
