import { NARRATOR } from '../engine/events.ts';
import type { Id } from '../engine/id.ts';
import { only, record } from '../engine/perception.ts';
import type { Step } from '../engine/requests.ts';
import type { Story } from '../engine/round.ts';
import type { Verdict, World } from '../engine/world.ts';
import { holds, PLAYER } from './condition.ts';
import { type Billing, deal } from './deal.ts';
import { apply } from './effect.ts';
import { arrivalOf } from './guests.ts';
import { heist } from './heist/judgement.ts';
import { type Ending, goalFor, type Scenario } from './scenario.ts';
import { handOutCues, openStep } from './script.ts';

/** What sets one kind of story apart, beyond the conditions that it adds to `condition.ts`. */
export interface StoryKind {
  afterRound(world: World): void;
  close(world: World): Step;
}

const KINDS: Record<Scenario['story'], StoryKind> = { heist };

function fireBeats({ beats }: Scenario, world: World, player: Id): void {
  for (const [index, { when, effects }] of beats.entries()) {
    const mark = `beat ${index}`;
    if (!world.marks.includes(mark) && holds(when, world, player)) apply([{ mark }, ...effects], world);
  }
}

function verdictFor(scenario: Scenario, world: World, player: Id, part: Id): Verdict {
  const ending =
    scenario.endings.find(({ when }) => holds(when, world, player)) ?? (scenario.endings.at(-1) as Ending);
  return { id: ending.id, won: holds(goalFor(scenario, part)?.wins, world, player) };
}

function storyOf({ scenario, players }: Billing): Story {
  const kind = KINDS[scenario.story];
  const [lead = PLAYER] = Object.keys(players);
  return {
    beforeRound(world) {
      const step = scenario.steps?.[world.round - 1];
      if (step) openStep(world, step, lead);
    },
    beforeAgents(world) {
      const step = scenario.steps?.[world.round - 1];
      if (step) handOutCues(world, step, lead);
    },
    *afterRound(world) {
      fireBeats(scenario, world, lead);
      kind.afterRound(world);
      if (world.round < world.stage.rounds) return;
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
  story: Story;
  world: World;
}

export function openNight(billing: Billing): Night {
  const world = deal(billing);
  const story = storyOf(billing);
  for (const [id, { part }] of Object.entries(billing.players)) {
    for (const text of [
      billing.scenario.opening,
      arrivalOf(billing),
      goalFor(billing.scenario, part)?.briefing,
    ]) {
      if (text) record(world, { kind: 'narrated', actor: NARRATOR, text }, only(id));
    }
  }
  story.beforeRound(world);
  return { billing, story, world };
}

export function resumeNight(billing: Billing, world: World): Night {
  return { billing, story: storyOf(billing), world };
}
