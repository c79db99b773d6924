import type { Id } from '../../engine/id.ts';
import type { Modifier } from '../../engine/skills.ts';
import type { View } from '../../engine/view.ts';
import type { Person } from '../../engine/world.ts';
import { firstTime } from '../../engine/world.ts';

// A trick that has been seen once gets harder.

export function noteTrick(witness: Person, trick: string, actor: Id, round: number): void {
  firstTime(witness, `saw ${trick} by ${actor} ${round}`);
}

export function wearOf({ self }: View, trick: string, eachTime: number | undefined): Modifier[] {
  const times = eachTime ? self.spent.filter((note) => note.startsWith(`saw ${trick} by `)).length : 0;
  return eachTime && times > 0 ? [{ name: 'seen before', value: -eachTime * times }] : [];
}
