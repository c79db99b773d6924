import { holds } from '../engine/conditions.ts';
import { apply, type Effect } from '../engine/effects.ts';
import type { Id } from '../engine/id.ts';
import { narrateTo } from '../engine/perception.ts';
import type { World } from '../engine/world.ts';
import { ownMark } from '../rules/common/vocabulary.ts';
import type { Setup } from './setup.ts';

/** A beat's effects happen once. What it tells the whole house, each player is told when it holds for them. */
function fireFor(player: Id, mark: string, effects: Effect[], world: World): void {
  const isFirst = !world.marks.includes(mark);
  if (isFirst) world.marks.push(mark);
  world.marks.push(ownMark(player, mark));
  for (const { narrate, ...effect } of effects) {
    if (isFirst) apply([narrate?.at ? { ...effect, narrate } : effect], world);
    if (!narrate?.at) narrateTo(world, player, narrate?.text);
  }
}

export function fireBeats({ scenario, players, shared }: Setup, world: World): void {
  for (const [index, { when, effects }] of scenario.beats.entries()) {
    const mark = `beat ${index}`;
    for (const player of Object.keys(players)) {
      if (world.marks.includes(shared ? ownMark(player, mark) : mark) || !holds(when, world, { player }))
        continue;
      if (shared) fireFor(player, mark, effects, world);
      else apply([{ mark }, ...effects], world);
    }
  }
}

/** Somebody who comes late is not told of the bells that rang before. */
export function passOverBeats({ scenario }: Setup, world: World, player: Id): void {
  for (const [index, { when }] of scenario.beats.entries())
    if (world.marks.includes(`beat ${index}`) && holds(when, world, { player }))
      world.marks.push(ownMark(player, `beat ${index}`));
}
