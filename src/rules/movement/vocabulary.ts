import { type ConditionRules, PLAYER, type ValuesOf } from '../../engine/conditions.ts';
import type { EffectRules } from '../../engine/effects.ts';
import { type Id, idSchema } from '../../engine/id.ts';
import { lookAround } from '../../engine/noticing.ts';
import { HOUSE, record } from '../../engine/perception.ts';
import { sameRoom } from '../../engine/stage.ts';
import { faceIn, type View, withinReach } from '../../engine/view.ts';
import { isPresent, personOf } from '../../engine/world.ts';

function hasLeft(view: View, id: Id): boolean | undefined {
  if (id === view.self.id) return view.self.gone === 'left';
  if (faceIn(view, id)) return false;
  return view.self.recent.some(({ deed }) => deed.kind === 'left' && deed.actor === id) || undefined;
}

export const movementConditionShape = {
  here: idSchema,
  left: idSchema,
};

type MovementConditions = ValuesOf<typeof movementConditionShape>;

declare module '../../engine/conditions.ts' {
  interface Conditions extends MovementConditions {}
}

export const MOVEMENT_CONDITIONS: ConditionRules<MovementConditions> = {
  here: {
    holds: (id, world, { who }) =>
      sameRoom(world.stage, personOf(world, who(id)).place, personOf(world, who(PLAYER)).place),
    seems: (id, view, { who }) => who(id) === view.self.id || withinReach(view, who(id)),
  },
  left: {
    holds: (id, world, { who }) => personOf(world, who(id)).gone === 'left',
    seems: (id, view, { who }) => hasLeft(view, who(id)),
  },
};

export const movementEffectShape = {
  enter: idSchema,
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
};
