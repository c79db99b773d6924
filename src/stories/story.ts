import type { Id } from '../engine/id.ts';
import type { Story } from '../engine/round.ts';
import type { Verdict, World } from '../engine/world.ts';
import { fireBeats } from './beats.ts';
import { holds, PLAYER } from './condition.ts';
import { type Billing, deal } from './deal.ts';
import { narrateTo } from './effect.ts';
import { arrivalOf } from './guests.ts';
import { heist } from './heist/judgement.ts';
import type { Aids, StoryKind } from './kind.ts';
import { MYSTERY_MARKS } from './mystery/deliberation.ts';
import { mystery } from './mystery/rules.ts';
import { type Ending, goalFor, type Scenario } from './scenario.ts';
import { handOutCues, openStep } from './script.ts';
import { TRIAL_MARKS, trial } from './trials/rules.ts';
import { VERSE_MARKS, verse } from './verse/rules.ts';

interface KindEntry {
  rules(billing: Billing, aids: Aids): StoryKind;
  /** The roles that a scenario must fill, and the marks that its conditions may test. */
  roles: string[];
  marks: readonly string[];
  drawsSaying?: boolean;
  hearsRhymes?: boolean;
}

export const KINDS: Record<Scenario['story'], KindEntry> = {
  heist: { rules: () => heist, roles: [], marks: [] },
  mystery: {
    rules: mystery,
    roles: ['teller', 'detective', 'partner'],
    marks: MYSTERY_MARKS,
    drawsSaying: true,
  },
  verse: {
    rules: verse,
    roles: ['poet', 'critic'],
    marks: VERSE_MARKS,
    drawsSaying: true,
    hearsRhymes: true,
  },
  trial: { rules: trial, roles: [], marks: TRIAL_MARKS },
};

function verdictFor(scenario: Scenario, world: World, player: Id, part: Id): Verdict {
  const ending =
    scenario.endings.find(({ when }) => holds(when, world, player)) ?? (scenario.endings.at(-1) as Ending);
  return { id: ending.id, won: holds(goalFor(scenario, part)?.wins, world, player) };
}

function storyOf(billing: Billing, kind: StoryKind): Story {
  const { scenario, players } = billing;
  const [lead = PLAYER] = Object.keys(players);
  return {
    carryOut: kind.carryOut?.bind(kind),
    beforeRound(world) {
      const step = scenario.steps?.[world.round - 1];
      if (step) openStep(world, step, lead);
      kind.beforeRound?.(world);
    },
    beforeAgents(world) {
      const step = scenario.steps?.[world.round - 1];
      if (step) handOutCues(world, step, lead);
    },
    *afterRound(world) {
      fireBeats(billing, world);
      yield* kind.afterRound?.(world) ?? [];
      if (world.round < world.stage.rounds && !kind.isOver?.(world)) return;
      yield* kind.close(world);
      const verdicts = Object.entries(players).map(([id, { part }]) => [
        id,
        verdictFor(scenario, world, id, part),
      ]);
      world.verdicts = Object.fromEntries(verdicts);
    },
  };
}

/** A night that has been dealt, with the rules of its story. */
export interface Night {
  billing: Billing;
  aids: Aids;
  story: Story;
  world: World;
}

export function openNight(billing: Billing, aids: Aids = {}): Night {
  const { scenario, players } = billing;
  const world = deal(billing);
  const kind = KINDS[scenario.story].rules(billing, aids);
  const story = storyOf(billing, kind);

  for (const id of Object.keys(players))
    for (const text of [scenario.opening, arrivalOf(billing)]) narrateTo(world, id, text);
  kind.setUp?.(world);
  for (const [id, { part }] of Object.entries(players))
    narrateTo(world, id, goalFor(scenario, part)?.briefing);
  story.beforeRound(world);
  return { billing, aids, story, world };
}

export function resumeNight(billing: Billing, world: World, aids: Aids = {}): Night {
  return {
    billing,
    aids,
    world,
    story: storyOf(billing, KINDS[billing.scenario.story].rules(billing, aids)),
  };
}
