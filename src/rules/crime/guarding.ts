import type { Id } from '../../engine/id.ts';
import type { Stage } from '../../engine/stage.ts';
import type { WantOf } from '../../engine/wants.ts';
import type { Person } from '../../engine/world.ts';

/** The want by which somebody looks after an item. To guard a replica is to guard the real thing too. */
export function guardOf(stage: Stage, { wants }: Person, item: Id | undefined): WantOf<'guard'> | undefined {
  const covered = [item, stage.items[item ?? '']?.replica];
  return wants.find((want): want is WantOf<'guard'> => want.kind === 'guard' && covered.includes(want.item));
}
