import { holds, PLAYER } from '../engine/conditions.ts';
import type { Id } from '../engine/id.ts';
import { entry } from '../engine/id.ts';
import { narrateTo } from '../engine/perception.ts';
import type { Story } from '../engine/round.ts';
import type { Verdict, World } from '../engine/world.ts';
import { personOf, present } from '../engine/world.ts';
import { closeAgreements } from '../rules/agreements/closing.ts';
import { observe } from '../rules/common/observe.ts';
import { crewOf, musterCrews } from '../rules/company/crew.ts';
import { fireBeats } from './beats.ts';
import { deal } from './deal.ts';
import { arrivalOf } from './guests.ts';
import { KINDS, withRules } from './kinds.ts';
import { admit } from './newcomer.ts';
import { type Ending, goalFor } from './scenario.ts';
import { handOutCues, openStep } from './script.ts';
import type { Setup } from './setup.ts';
import type { Aids, StoryRules } from './story-rules.ts';
import { settleDefaults, turnTheNight } from './turns.ts';
import { bringTown, bringUpThePast } from './week/arrival.ts';
import { weekIn } from './week/week.ts';

/** Whoever has met a player's goal, which in a crew may be any of its members. */
function championOf({ scenario, players }: Setup, world: World, id: Id): Id | undefined {
  const person = personOf(world, id);
  const { part } = entry(players, person.crew?.founder ?? id);
  return crewOf(person).find((player) => holds(goalFor(scenario, part)?.wins, world, { player }));
}

function verdictFor(setup: Setup, world: World, player: Id): Verdict {
  const { endings } = setup.scenario;
  const ending = endings.find(({ when }) => holds(when, world, { player })) ?? (endings.at(-1) as Ending);
  const champion = championOf(setup, world, player);
  return {
    id: ending.id,
    won: champion !== undefined,
    ...(champion && champion !== player && { thanksTo: champion }),
  };
}

function storyOf(setup: Setup, kind: StoryRules): Night['story'] {
  const { scenario, players } = setup;
  const [lead = PLAYER] = Object.keys(players);
  return {
    carryOut: kind.carryOut?.bind(kind),
    afterOrdinaryMove: kind.afterOrdinaryMove?.bind(kind),
    welcome: kind.welcome?.bind(kind),
    beforeRound(world) {
      const step = scenario.steps?.[world.round - 1];
      if (step) openStep(world, step, lead);
      kind.beforeRound?.(world);
      if (setup.week) bringUpThePast(weekIn(setup), scenario, world);
    },
    beforeAgents(world) {
      const step = scenario.steps?.[world.round - 1];
      if (step) handOutCues(world, step, lead);
      settleDefaults(setup, world);
    },
    *afterRound(world) {
      fireBeats(setup, world);
      turnTheNight(setup, world);
      yield* kind.afterRound?.(world) ?? [];
      if (scenario.turn && world.round < world.stage.rounds)
        for (const person of present(world)) if (person.id in players) observe(world, person);
      if (world.round < world.stage.rounds && !world.isCutShort && !kind.isOver?.(world)) return;
      if (kind.prolong && (yield* kind.prolong(world))) return;
      const heardFrom = world.log.length;
      yield* kind.close(world);
      closeAgreements(world, world.log.slice(heardFrom));
      if (setup.shared) musterCrews(world);
      const verdicts = Object.keys(players).map((id) => [id, verdictFor(setup, world, id)]);
      world.verdicts = Object.fromEntries(verdicts);
    },
  };
}

/** A night that has been dealt, with the rules of its story. */
export interface Night {
  setup: Setup;
  aids: Aids;
  story: Story & Pick<StoryRules, 'welcome'>;
  world: World;
}

export function openNight(setup: Setup, aids: Aids = {}): Night {
  const { scenario, players } = setup;
  const world = deal(setup.shared ? { ...setup, players: {} } : setup);
  if (setup.shared) for (const id of Object.keys(players)) admit(setup, world, id);
  if (setup.week) bringTown(weekIn(setup), scenario, world);
  const kind = KINDS[scenario.story].rules(setup, aids);
  const story = storyOf(setup, kind);

  for (const id of Object.keys(players))
    for (const text of [scenario.opening, arrivalOf(setup, world.stage)]) narrateTo(world, id, text);
  kind.setUp?.(world);
  for (const [id, { part }] of Object.entries(players))
    narrateTo(world, id, goalFor(scenario, part)?.briefing);
  story.beforeRound(world);
  return { setup, aids, story, world };
}

export function resumeNight(setup: Setup, world: World, aids: Aids = {}): Night {
  world.stage = withRules(world.stage);
  return {
    setup,
    aids,
    world,
    story: storyOf(setup, KINDS[setup.scenario.story].rules(setup, aids)),
  };
}
