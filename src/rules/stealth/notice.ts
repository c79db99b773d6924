import type { Attempt } from '../../engine/action.ts';
import { declaredAction } from '../../engine/declared.ts';
import { NARRATOR } from '../../engine/events.ts';
import type { Id } from '../../engine/id.ts';
import type { Reach } from '../../engine/perception.ts';
import { only, record } from '../../engine/perception.ts';
import type { Stage } from '../../engine/stage.ts';
import { isPlayer, passiveOf } from '../../engine/stage.ts';
import { inRoom, is, type Person, type Present, type World } from '../../engine/world.ts';
import { crewOf } from '../company/crew.ts';

/** Long enough for whoever caused it to act twice. */
const DISTRACTION_ROUNDS = 2;

const WARY_ROUNDS = 6;

/** A furtive act is seen by those whom its roll does not beat; with no roll, passive Stealth stands in. */
export function furtively({ world, actor, roll, target }: Attempt): Reach {
  return {
    to: 'the alert',
    stealth: roll?.total ?? passiveOf(world.stage, actor.id, 'Stealth'),
    accomplices: crewOf(actor).filter((id) => id !== target),
  };
}

export function divert(world: World, person: Person): void {
  person.conditions.distracted = world.round + DISTRACTION_ROUNDS;
  if (person.watching?.openly !== false || !isPlayer(world.stage, person.id)) person.watching = undefined;
  putOnGuard(world, person);
}

/** Nobody falls for the same trick twice in an hour. */
export function putOnGuard(world: World, person: Person): void {
  person.conditions.wary = world.round + WARY_ROUNDS;
}

/** Somebody who is lying in wait is not taken in. */
export function turnEveryHead(world: World, actor: Present): void {
  for (const person of inRoom(world, actor.place))
    if (person !== actor && !is(person, 'hidden', world.round)) divert(world, person);
}

export function darken(world: World, place: Id, rounds: number): void {
  world.darkened[place] = world.round + rounds;
  record(
    world,
    { kind: 'darkened', actor: NARRATOR, place },
    only(...inRoom(world, place).map(({ id }) => id)),
  );
}

/** Those of a ruling that turn heads. */
export const DIVERTING_GAINS: string[] = ['distract', 'crowd'];

export function isDiverting(stage: Stage, action: Id | undefined): boolean {
  return declaredAction(stage, action)?.success.some(({ distract }) => distract) === true;
}
