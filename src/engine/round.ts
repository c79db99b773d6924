import type { Attempt } from './action.ts';
import { actionFor } from './action.ts';
import { dieFor } from './dice.ts';
import { NARRATOR } from './events.ts';
import { entry, type Id } from './id.ts';
import { type Intent, WAIT } from './intent.ts';
import { isRationed } from './moves.ts';
import { lookAround } from './noticing.ts';
import { only, ROOM, record } from './perception.ts';
import { perform } from './perform.ts';
import { type Decision, request, type Step } from './requests.ts';
import { abilityModifier } from './skills.ts';
import { isPlayer } from './stage.ts';
import { viewOf } from './view.ts';
import { inRoom, isPresent, personOf, present, type World } from './world.ts';

/** What a kind of story adds to the rules. */
export interface Story {
  /** Carries out a move that the story offered. */
  carryOut?(attempt: Attempt): Step<boolean>;
  /** An ordinary move may have changed what the story can offer. */
  afterOrdinaryMove?(world: World): void;
  beforeRound(world: World): void;
  beforeAgents(world: World): void;
  /** Fires the story's beats and, when the night is over, sets its verdicts. */
  afterRound(world: World): Step;
}

function byInitiative(world: World, turns: { actor: Id; decision: Decision }[]): World['turn']['queue'] {
  const initiative = (id: Id): number =>
    dieFor(world, id, 'initiative') + abilityModifier(entry(world.stage.cast, id).sheet.abilities.DEX);
  return turns.sort((one, other) => initiative(other.actor) - initiative(one.actor));
}

function* resolveQueue(world: World, story: Story): Step {
  for (let next = world.turn.queue.shift(); next; next = world.turn.queue.shift()) {
    yield* perform(world, next.actor, next.decision, story);
  }
  for (const person of present(world)) lookAround(world, person);
}

function* askAgents(world: World): Step {
  const agents = present(world).filter(({ id }) => !isPlayer(world.stage, id));
  const views = agents.map(({ id }) => viewOf(world, id));
  const decisions = views.length > 0 ? yield* request('act', { views }) : [];
  const turns = agents.map(({ id }, index) => ({
    actor: id,
    decision: decisions[index] ?? { intent: WAIT },
  }));
  world.turn = { phase: 'agents', queue: byInitiative(world, turns) };
}

function tidyUp(world: World): void {
  for (const [place, until] of Object.entries(world.darkened)) {
    const onlookers = inRoom(world, place).map(({ id }) => id);
    if (until === world.round) record(world, { kind: 'relit', actor: NARRATOR, place }, only(...onlookers));
  }
  for (const person of Object.values(world.people)) {
    person.linesOfTalk = 0;
    if (isPresent(person) && person.conditions.senseless === world.round)
      record(world, { kind: 'woke', actor: person.id }, ROOM);
    if (person.watching && person.watching.until <= world.round) person.watching = undefined;
  }
}

/** Plays whatever is left of the round. A forecast starts here, since a gaze comes in the middle of one. */
export function* finishRound(world: World, story: Story): Step {
  yield* resolveQueue(world, story);
  if (world.turn.phase === 'players') {
    story.beforeAgents(world);
    yield* askAgents(world);
    yield* resolveQueue(world, story);
  }
  world.stage.rules.afterRound(world);
  tidyUp(world);
  yield* story.afterRound(world);
  world.turn = { phase: 'players', queue: [] };
  if (world.verdicts) return;
  world.round++;
  story.beforeRound(world);
}

/** One round: the players act, then the agents answer what they saw. A player with no intent stands idle. */
export function* playRound(world: World, story: Story, intents: Record<Id, Intent>): Step {
  const turns = Object.entries(intents).map(([actor, intent]) => ({ actor, decision: { intent } }));
  const precedence = ({ decision: { intent } }: (typeof turns)[number]): number =>
    actionFor(world, intent).precedence?.(world.stage, intent) ?? 0;
  world.turn = {
    phase: 'players',
    queue: byInitiative(world, turns).sort((one, other) => precedence(other) - precedence(one)),
  };
  yield* finishRound(world, story);
}

/** A look or a line of talk, between rounds. */
export function* playAside(world: World, id: Id, intent: Intent, story?: Story): Step {
  const person = personOf(world, id);
  if (isRationed(viewOf(world, id), intent)) person.linesOfTalk++;
  yield* perform(world, id, { intent }, story);
  if (isPresent(person) && intent.verb === 'look') lookAround(world, person, true);
}
