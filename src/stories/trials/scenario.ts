import { PLAYER } from '../../engine/conditions.ts';
import { VERB_IDS } from '../../rules/actions.ts';
import { plainSheet } from '../guests.ts';
import type { Scenario } from '../scenario.ts';
import type { Setup } from '../setup.ts';
import { MOST_STEPS } from './errand.ts';
import type { TrialId } from './rules.ts';
import { SCRIPTS } from './scripts.ts';
import { TRIAL_RULES } from './words.ts';

const RUNNER = 'runner';

const ENDINGS: Scenario['endings'] = [
  {
    id: 'spotless',
    title: 'Not a Foot Wrong',
    when: { marked: 'spotless' },
    text: 'Bob looks for something to forgive you for, and has to give you a drink instead.',
  },
  {
    id: 'passed',
    title: 'Near Enough',
    when: { marked: 'passed' },
    text: 'It is done. Bob asks how it went, and halfway through the answer says that he would rather not know.',
  },
  {
    id: 'botched',
    title: 'Done, After a Fashion',
    when: { marked: 'succeeded' },
    text: 'It is done, in the sense in which a burnt pie is done.',
  },
  {
    id: 'failed',
    title: 'Empty-Handed',
    text: 'Bob says that it could have happened to anybody. Next time he sends Homie.',
  },
];

/** A trial is written in code, so that no file can change what its scores mean. */
export function trialScenario(id: TrialId): Scenario {
  const { title, blurb, goal, place } = SCRIPTS[id];
  const here = place.toLowerCase().split(' ').at(-1) ?? place;
  const runner = plainSheet('Runner', [], "Bob's most trusted pair of legs.");
  return {
    id,
    format: 1,
    title,
    blurb,
    story: 'trial',
    setting: {
      places: { [here]: { name: place, aliases: [], description: blurb, within: 'at', features: [] } },
      items: {},
      callings: { [RUNNER]: runner },
      setup: [],
    },
    rounds: MOST_STEPS,
    opensAt: '18:00',
    minutesPerRound: 5,
    withheld: [...VERB_IDS],
    playersStart: here,
    cast: {},
    goals: { [RUNNER]: { goal, briefing: TRIAL_RULES, wins: { marked: 'passed' } } },
    setup: [],
    deals: {},
    beats: [],
    endings: ENDINGS,
  };
}

export function trialSetup(id: TrialId, seed: number): Setup {
  return {
    scenario: trialScenario(id),
    cast: {},
    seed,
    players: { [PLAYER]: { part: RUNNER, name: 'the runner' } },
  };
}
