import type { Roles } from '../../engine/conditions.ts';
import { declaredAction } from '../../engine/declared.ts';
import type { Cause } from '../../engine/effects.ts';
import type { Id } from '../../engine/id.ts';
import type { Stage } from '../../engine/stage.ts';
import { personOf, type World } from '../../engine/world.ts';

/** A mark that holds for one of several players. */
export function ownMark(player: Id, mark: string): string {
  return `${player}: ${mark}`;
}

export function setMark(
  world: World,
  mark: string,
  isSet: boolean,
  { witnesses, isSetting }: Omit<Cause, keyof Roles>,
): void {
  world.marks = [...world.marks.filter((other) => other !== mark), ...(isSet ? [mark] : [])];
  for (const id of isSetting ? [] : (witnesses ?? Object.keys(world.people)))
    personOf(world, id).marks[mark] = isSet;
}

/** Set when an action that can be managed only once has been. */
export function doneMark(action: Id): string {
  return `done ${action}`;
}

export function marksSetBy(stage: Stage, action: Id): string[] {
  const { success = [], once } = declaredAction(stage, action) ?? {};
  return [...success.map(({ mark }) => mark), once && doneMark(action)].filter(
    (mark) => typeof mark === 'string',
  );
}
