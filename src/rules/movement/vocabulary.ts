import * as z from 'zod';
import { type ConditionRules, PLAYER, type ValuesOf } from '../../engine/conditions.ts';
import type { EffectRules } from '../../engine/effects.ts';
import { type Id, idSchema } from '../../engine/id.ts';
import { intentKey } from '../../engine/intent.ts';
import { lookAround } from '../../engine/noticing.ts';
import { HOUSE, ROOM, record } from '../../engine/perception.ts';
import { isPlayer, sameRoom, serverOf } from '../../engine/stage.ts';
import { believedPlace, faceIn, type View, withinReach } from '../../engine/view.ts';
import { is, isPresent, personOf, placeOf } from '../../engine/world.ts';
import { depart, walk } from './travel.ts';

function hasLeft(view: View, id: Id): boolean | undefined {
  if (id === view.self.id) return view.self.gone === 'left';
  if (faceIn(view, id)) return false;
  return view.self.recent.some(({ deed }) => deed.kind === 'left' && deed.actor === id) || undefined;
}

export const movementConditionShape = {
  here: idSchema,
  left: idSchema,
  at: z.strictObject({ who: idSchema.describe('A person or an item.'), place: idSchema }),
  near: z
    .strictObject({ who: idSchema, thing: idSchema })
    .describe('In the same room as a person, an item or a place.'),
};

type MovementConditions = ValuesOf<typeof movementConditionShape>;

declare module '../../engine/conditions.ts' {
  interface Conditions extends MovementConditions {}
}

export const MOVEMENT_CONDITIONS: ConditionRules<MovementConditions> = {
  here: {
    holds: (id, world, { who }) =>
      sameRoom(world.stage, placeOf(world, who(id)), placeOf(world, who(PLAYER))),
    seems: (id, view, { who }) => who(id) === view.self.id || withinReach(view, who(id)),
  },
  left: {
    holds: (id, world, { who }) => personOf(world, who(id)).gone === 'left',
    seems: (id, view, { who }) => hasLeft(view, who(id)),
  },
  at: {
    holds: (fact, world, { who }) => placeOf(world, who(fact.who)) === who(fact.place),
    seems(fact, view, { who }) {
      const place = believedPlace(view, who(fact.who));
      return place === undefined ? undefined : place === who(fact.place);
    },
  },
  near: {
    holds: (fact, world, { who }) =>
      sameRoom(world.stage, placeOf(world, who(fact.who)), placeOf(world, who(fact.thing))),
    seems(fact, view, { who }) {
      const [one, other] = [believedPlace(view, who(fact.who)), believedPlace(view, who(fact.thing))];
      return one && other ? sameRoom(view.stage, one, other) : undefined;
    },
  },
};

export const movementEffectShape = {
  enter: idSchema,
  move: z.strictObject({
    who: idSchema,
    to: idSchema.describe('A place, or anything that is in one.'),
    stay: z.boolean().optional().describe('Whether it becomes the place that they drift back to.'),
  }),
  summon: z
    .strictObject({ to: idSchema, rounds: z.int().min(1) })
    .describe('Whoever serves here is called away to a place.'),
  leave: idSchema.describe('They are out of the story for good.'),
};

type MovementEffects = ValuesOf<typeof movementEffectShape>;

declare module '../../engine/effects.ts' {
  interface Effects extends MovementEffects {}
}

export const MOVEMENT_EFFECTS: EffectRules<MovementEffects> = {
  enter(id, world) {
    const person = personOf(world, id);
    if (person.place !== null || person.gone) return;
    person.place = person.haunt;
    record(world, { kind: 'entered', actor: id, place: person.haunt }, HOUSE);
    if (isPresent(person)) lookAround(world, person);
  },
  move(change, world, { who }) {
    const [person, to] = [personOf(world, who(change.who)), placeOf(world, who(change.to))];
    if (!isPresent(person) || !to || is(person, 'senseless', world.round)) return;
    if (person.place !== to) walk(world, person, to);
    if (change.stay) person.haunt = to;
    // As if they had chosen to come, so that they do not turn straight round.
    person.attempts[intentKey({ verb: 'move', target: to })] = { round: world.round, success: true, odds: 1 };
  },
  summon({ to, rounds }, world) {
    const server = world.people[serverOf(world.stage) ?? ''];
    if (
      !server ||
      !isPresent(server) ||
      isPlayer(world.stage, server.id) ||
      is(server, 'senseless', world.round)
    )
      return;
    // They set out only after the round, so that whoever called them has time to get clear.
    server.wants.push({ kind: 'errand', place: to, rounds, from: world.round + 1, slack: 0 });
  },
  leave(id, world, { who }) {
    const person = personOf(world, who(id));
    if (isPresent(person)) record(world, { kind: 'left', actor: person.id, overWall: false }, ROOM);
    if (!person.gone) depart(person, 'left');
  },
};
