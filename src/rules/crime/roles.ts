import { memoised } from '../../engine/cached.ts';
import type { Id } from '../../engine/id.ts';
import type { Figure, ItemTraits, Stage } from '../../engine/stage.ts';
import { type Face, faceIn, type View } from '../../engine/view.ts';
import type { Situation } from '../../language/situations.ts';

export const ROLES = ['host', 'judge'] as const;

export type Role = (typeof ROLES)[number];

/** What each role is, to the rules that do not know it by name. */
const ROLE_TRAITS: Record<Role, Pick<Figure, 'serves' | 'keyholder'>> = {
  host: { serves: true, keyholder: true },
  judge: {},
};

export function traitsOfRole({ role }: Pick<Figure, 'role'>): Pick<Figure, 'serves' | 'keyholder'> {
  return ROLE_TRAITS[role as Role] ?? {};
}

/** It is a crime to take one. */
export const LOOT_KINDS = { treasure: { notable: true, precious: true, obscure: true } } satisfies Record<
  string,
  ItemTraits
>;

const holders = memoised(
  (cast: Stage['cast']) =>
    new Map(
      Object.values(cast)
        .reverse()
        .map(({ role, id }) => [role, id]),
    ),
  new WeakMap(),
);

export function withRole({ cast }: Stage, role: Role): Id | undefined {
  return holders(cast).get(role);
}

export function faceWithRole(view: View, role: Role): Face | undefined {
  return faceIn(view, withRole(view.stage, role));
}

export function isJudge({ cast }: Stage, id: Id): boolean {
  return cast[id]?.role === 'judge';
}

export function isAboveSuspicion({ cast }: Stage, id: Id): boolean {
  return cast[id]?.role !== undefined;
}

/** Those to whom a crime would be reported, the highest first. */
export function authoritiesIn(stage: Stage): Id[] {
  return [withRole(stage, 'judge'), withRole(stage, 'host')].flatMap((id) => id ?? []);
}

/** Whose property is at stake. */
export function ownerIn(stage: Stage): Id | undefined {
  return withRole(stage, 'host');
}

export function remarkOnArrival(stage: Stage, id: Id): Situation | false {
  return isJudge(stage, id) && 'saw.judge';
}

export function judgeIn(stage: Stage): Id | undefined {
  return withRole(stage, 'judge');
}
