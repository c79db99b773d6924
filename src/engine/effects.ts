import { type Roles, type Scope, scopeOf } from './conditions.ts';
import type { Id } from './id.ts';
import type { World } from './world.ts';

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

export type EffectScope = Scope & Pick<Cause, 'witnesses' | 'isSetting'>;

export type EffectRules<Of> = {
  [Name in keyof Of]: (value: Of[Name], world: World, scope: EffectScope) => void;
};

export function apply(effects: Effect[], world: World, { witnesses, isSetting, ...roles }: Cause = {}): void {
  const scope = { ...scopeOf(roles), witnesses, isSetting };
  for (const effect of effects)
    for (const [name, value] of Object.entries(effect))
      if (value !== undefined) world.stage.rules.effects[name as keyof Effects](value as never, world, scope);
}
