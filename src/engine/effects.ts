import { type Roles, type Scope, scopeOf } from './conditions.ts';
import type { Id } from './id.ts';
import type { World } from './world.ts';
import { inRoom, is, personOf } from './world.ts';

// biome-ignore lint/suspicious/noEmptyInterface: each system of rules adds its own
export interface Effects {}

export type Effect = { [Name in keyof Effects]?: Effects[Name] };

/** What sets some effects off. */
export interface Cause extends Roles {
  /** Those who see it happen. Left out, it is done in front of everybody. */
  witnesses?: Id[];
  /** Whether it is only how things stand as the night begins, and so is neither seen nor told. */
  isSetting?: boolean;
}

/** As the `who` of an action's effect: each other person who is in the actor's room, and awake. */
export const THE_ROOM = 'room';

export type EffectScope = Scope & Pick<Cause, 'witnesses' | 'isSetting'>;

export type EffectRules<Of> = {
  [Name in keyof Of]: (value: Of[Name], world: World, scope: EffectScope) => void;
};

function valuesOf(value: unknown, world: World, { actor }: Roles): unknown[] {
  if (value === undefined) return [];
  if (!actor || (value as { who?: Id }).who !== THE_ROOM) return [value];
  return inRoom(world, personOf(world, actor).place)
    .filter((person) => person.id !== actor && !is(person, 'senseless', world.round))
    .map(({ id }) => ({ ...(value as object), who: id }));
}

export function apply(effects: Effect[], world: World, { witnesses, isSetting, ...roles }: Cause = {}): void {
  const scope = { ...scopeOf(roles), witnesses, isSetting };
  for (const effect of effects)
    for (const [name, value] of Object.entries(effect))
      for (const each of valuesOf(value, world, roles))
        world.stage.rules.effects[name as keyof Effects](each as never, world, scope);
}
