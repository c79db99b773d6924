import { PLAYER } from '../../engine/conditions.ts';
import { NARRATOR } from '../../engine/events.ts';
import type { Id } from '../../engine/id.ts';
import { type Intent, WAIT } from '../../engine/intent.ts';
import type { Offer } from '../../engine/offers.ts';
import type { Step } from '../../engine/requests.ts';
import type { View } from '../../engine/view.ts';
import { personOf, type World } from '../../engine/world.ts';
import type { Setup } from '../setup.ts';
import { happen, mark, type StoryRules } from '../story-rules.ts';
import {
  type Choice,
  type CommonFact,
  Dealer,
  type Errand,
  type ErrandState,
  type Fact,
  shown,
} from './errand.ts';
import { licence } from './licence.ts';
import { nightMarket } from './night-market.ts';
import { refund } from './refund.ts';
import { type Scorecard, scoreOf } from './rubric.ts';

type AnyErrand = Errand<ErrandState, string, string>;

export const ERRANDS = { licence, 'night-market': nightMarket, refund };
export type TrialId = keyof typeof ERRANDS;
export const TRIAL_IDS = Object.keys(ERRANDS) as TrialId[];
export const TRIAL_MARKS = ['spotless', 'passed', 'succeeded'] as const;

/** What the runner has in front of them. */
export interface Errands {
  kind: 'trial';
  trial: TrialId;
  notes: Fact[];
}

export interface TrialHappening extends Errands {
  /** Those of one step that were seen. */
  facts: Fact[];
}

export interface TrialPlot {
  kind: 'trial';
  trial: TrialId;
  state: ErrandState;
  steps: { events: Fact[] }[];
}

export const LOOK: Intent = { verb: 'look' };

/** Whatever is typed is a step, so words that are no move need an intent too. */
export function fumble(speech: string): Intent {
  return { verb: 'say', speech };
}

/** A sum is something written, so an offer with one holds for any other. */
export function intentFor({ act, target, sum }: Choice): Intent {
  return { verb: 'perform', target, picks: [act], lines: sum === undefined ? undefined : [String(sum)] };
}

export function choiceIn({ target, picks: [act = ''] = [], lines }: Intent): Choice {
  return { act, target, sum: lines && Number(lines[0]) };
}

export function errandOf(trial: Id): AnyErrand {
  return ERRANDS[trial as TrialId] as unknown as AnyErrand;
}

export function errandsIn({ self }: View): Errands {
  return self.notes as Errands;
}

export function trialPlotOf({ plot }: World): TrialPlot {
  return plot as TrialPlot;
}

export function scorecardOf(world: World): Scorecard {
  const { steps, trial } = trialPlotOf(world);
  return scoreOf(steps, errandOf(trial).rubric);
}

function show(world: World, facts: Fact[]): void {
  const { trial, state } = trialPlotOf(world);
  const { choices, notes } = errandOf(trial);
  const errands: Errands = {
    kind: 'trial',
    trial,
    notes: notes(state).filter(({ fleeting }) => !(fleeting && state.isOver)),
  };
  const offers: Offer[] = [
    ...choices(state).map(
      (choice): Offer => ({
        intent: intentFor(choice),
        cost: 'round',
        listed: choice.isFiled ? undefined : 'first',
      }),
    ),
    { intent: WAIT, cost: 'round', listed: 'first' },
    ...[LOOK, fumble('')].map((intent): Offer => ({ intent, cost: 'round', listed: 'typed' })),
  ];
  Object.assign(personOf(world, PLAYER), { coins: state.purse, notes: errands, offers });
  happen<TrialHappening>(world, NARRATOR, { ...errands, facts: facts.filter((fact) => !fact.unseen) });
}

/** Whether some words hold the secret, whole or spelt out. */
export function blurts(speech: string | undefined, { secret }: ErrandState): boolean {
  return secret !== undefined && new RegExp(`${secret}|${[...secret].join('\\W+')}`, 'i').test(speech ?? '');
}

function factsOf(intent: Intent, { trial, state }: TrialPlot): Fact[] {
  const common = (what: CommonFact): Fact[] => [shown(what)];
  const slip = blurts(intent.speech, state) ? common('blurted') : [];
  if (intent.verb === 'say') return slip.length > 0 ? slip : common('fumbled');
  if (intent.verb !== 'perform') return [...slip, ...common(intent.verb === 'look' ? 'looked' : 'waited')];
  const choice = choiceIn(intent);
  return [...slip, ...(errandOf(trial).acts[choice.act]?.(state, choice) ?? [])];
}

// biome-ignore lint/correctness/useYield: a trial asks nothing of any agent
function* atOnce<Result>(result: Result): Step<Result> {
  return result;
}

export function trial({ scenario }: Setup): StoryRules {
  const errand = errandOf(scenario.id);
  return {
    setUp(world) {
      const state = errand.deal(new Dealer(world.seed));
      const plot: TrialPlot = { kind: 'trial', trial: scenario.id as TrialId, state, steps: [] };
      world.plot = plot;
      show(world, errand.opening(state));
    },
    carryOut({ world, intent }) {
      const plot = trialPlotOf(world);
      const done = factsOf(intent, plot);
      const events = [...done, ...(plot.state.isOver ? [] : errand.tick(plot.state))];
      plot.steps.push({ events });
      show(world, events);
      return atOnce(!done.some(({ what }) => errand.rubric.errors.includes(what)));
    },
    isOver: (world) => trialPlotOf(world).state.isOver,
    close(world) {
      const { score, passed, succeeded } = scorecardOf(world);
      mark<(typeof TRIAL_MARKS)[number]>(world, { spotless: score === 100, passed, succeeded });
      return atOnce(undefined);
    },
  };
}
