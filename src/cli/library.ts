import { randomInt } from 'node:crypto';
import { characterIds, loadCard, loadPersona, loadSheet } from '../content/characters.ts';
import { loadScenario, scenarioIds } from '../content/scenarios.ts';
import { NARRATOR } from '../engine/events.ts';
import type { Id } from '../engine/id.ts';
import { clean } from '../language/clean.ts';
import type { CharacterSheet, Persona } from '../stories/character.ts';
import { type Billing, seatId } from '../stories/deal.ts';
import { goalFor, playableParts, type Scenario } from '../stories/scenario.ts';
import { type Booking, type Mode, type StoryCard, USUAL_NAME } from '../ui/lobby/lobby.ts';
import { oneOf, UsageError } from './errors.ts';
import { ROOT } from './installation.ts';
import { memoised } from './memoised.ts';

const USUAL_SCENARIO: Record<Mode, string> = { freeform: 'gem-heist', scripted: 'wizard-and-gem' };
const SEEDS = 1_000_000_000;

// The scenarios and characters that ship with the game, each read once.
const scenario = memoised((id: string): Scenario => loadScenario(ROOT, id));
const sheet = memoised((id: string): CharacterSheet => loadSheet(ROOT, id));
export const persona = memoised((id: string): Persona => loadPersona(ROOT, id));

export function personaIds(): Id[] {
  return characterIds(ROOT);
}

export function modeOf({ steps }: Scenario): Mode {
  return steps ? 'scripted' : 'freeform';
}

export function billingFor({
  mode,
  scenario: id,
  part: wanted,
  name = USUAL_NAME,
  seed = randomInt(SEEDS),
}: Booking): Billing {
  const story = scenario(oneOf('scenario', id ?? USUAL_SCENARIO[mode ?? 'freeform'], scenarioIds(ROOT)));
  if (mode && mode !== modeOf(story))
    throw new UsageError(`${story.id} is a ${modeOf(story)} story, so --mode ${mode} does not fit it.`);
  const parts = playableParts(story);
  const part = oneOf(`part in ${story.id}`, wanted ?? parts[0] ?? '', parts);
  const cast = Object.fromEntries(Object.keys(story.cast).map((member) => [member, sheet(member)]));
  return {
    scenario: story,
    cast,
    seed,
    players: { [seatId(story, part)]: { part, name: clean(name) || USUAL_NAME } },
  };
}

/** Everyone in a night who is not a player, and the tavern. */
export function agentIdsIn({ scenario, players }: Billing): Id[] {
  return [...Object.keys(scenario.cast).filter((id) => !(id in players)), NARRATOR];
}

export function storyCards(only?: Id): StoryCard[] {
  const stories = (only ? [only] : scenarioIds(ROOT)).map(scenario);
  const usualFirst = stories.toSorted(
    (one, other) =>
      Number(USUAL_SCENARIO[modeOf(other)] === other.id) - Number(USUAL_SCENARIO[modeOf(one)] === one.id),
  );
  return usualFirst.map((story) => ({
    id: story.id,
    title: story.title,
    blurb: story.blurb,
    mode: modeOf(story),
    endings: story.endings.map(({ id, title }) => ({ id, title })),
    parts: playableParts(story).map((id) => {
      const calling = story.setting.callings[id];
      const { name, description } = calling ?? loadCard(ROOT, id);
      return {
        id,
        name,
        description,
        goal: goalFor(story, id)?.goal ?? '',
        isCalling: calling !== undefined,
      };
    }),
  }));
}
