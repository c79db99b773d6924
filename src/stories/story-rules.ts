import { type Event, NARRATOR, perceive } from '../engine/events.ts';
import type { Id } from '../engine/id.ts';
import type { StoryData } from '../engine/offers.ts';
import { HOUSE, ROOM, record, type Trimmings } from '../engine/perception.ts';
import { perform } from '../engine/perform.ts';
import { request, type Step } from '../engine/requests.ts';
import type { Story } from '../engine/round.ts';
import { isPlayer } from '../engine/stage.ts';
import { viewOf } from '../engine/view.ts';
import type { World } from '../engine/world.ts';

/** What sets one kind of story apart. */
export interface StoryRules extends Pick<Story, 'carryOut' | 'afterOrdinaryMove'> {
  /** Deals whatever the story has of its own, once the night's opening has been told. */
  setUp?(world: World): void;
  /** Gives a player who has come late to a table whatever `setUp` gave the others. */
  welcome?(world: World, id: Id): void;
  beforeRound?(world: World): void;
  afterRound?(world: World): Step | undefined;
  /** Whether it has ended before its last round. */
  isOver?(world: World): boolean;
  /** Whether there is to be another round after the last. */
  prolong?(world: World): Step<boolean>;
  close(world: World): Step;
}

/** Tables too large to be saved with a night, which are loaded only for the stories that need them. */
export interface Aids {
  /** Each way of saying a word, in ARPAbet. None for a word that the dictionary lacks. */
  pronounce?(word: string): string[];
}

/** Records something that only this kind of story knows of, for all the room to see. */
export function happen<Happening extends StoryData>(
  world: World,
  actor: Id,
  happening: Happening,
  { target, ...trimmings }: Trimmings & { target?: Id } = {},
): Event {
  return record(
    world,
    { kind: 'story', actor, target, happening },
    actor === NARRATOR ? HOUSE : ROOM,
    trimmings,
  );
}

/** What somebody says to an event. A player speaks for themselves. */
export function* speechOf(world: World, id: Id, event: Event): Step<string | undefined> {
  const to = perceive(event, id);
  if (!to || isPlayer(world.stage, id)) return undefined;
  return (yield* request('reply', { view: viewOf(world, id), to })).speech;
}

/** Gives an agent a move out of turn. */
export function* callOn(world: World, id: Id, kind: StoryRules): Step {
  if (isPlayer(world.stage, id)) return;
  const [decision] = yield* request('act', { views: [viewOf(world, id)] });
  if (decision) yield* perform(world, id, decision, kind);
}

/** In a story that gives people their parts, their own wants can wait for another night. */
export function stillWants(world: World): void {
  for (const person of Object.values(world.people)) person.wants = [];
}

/** Sets the marks that have been earned, for a scenario's endings to test. */
export function mark<Mark extends string>(world: World, earned: Record<Mark, boolean>): void {
  world.marks.push(...Object.keys(earned).filter((name) => earned[name as Mark]));
}
