import { type Condition, holds, PLAYER } from '../engine/conditions.ts';
import { apply, type Effect } from '../engine/effects.ts';
import type { Id } from '../engine/id.ts';
import { narrateTo } from '../engine/perception.ts';
import type { World } from '../engine/world.ts';
import { marksSetBy, ownMark, setMark } from '../rules/common/marks.ts';
import type { Setup } from './setup.ts';

function isPersonal(effect: Effect): boolean {
  return JSON.stringify(effect).includes(`"${PLAYER}"`);
}

/** A beat's effects happen once. Those that name the player, and what it tells the whole house, come to each player when it holds for them. */
function fireFor(player: Id, mark: string, effects: Effect[], world: World): void {
  const isFirst = !world.marks.includes(mark);
  if (isFirst) world.marks.push(mark);
  world.marks.push(ownMark(player, mark));
  for (const { narrate, ...effect } of effects) {
    if (isFirst || isPersonal(effect))
      apply([narrate?.at ? { ...effect, narrate } : effect], world, { player });
    if (!narrate?.at) narrateTo(world, player, narrate?.text);
  }
}

/** A beat that tells everybody something makes the mark that it waited for common knowledge. */
function publish({ marked }: Condition, effects: Effect[], world: World): void {
  const isAnnounced = effects.some(({ narrate }) => narrate && !narrate.at);
  const isDeclared = Object.keys(world.stage.actions).some((action) =>
    marksSetBy(world.stage, action).includes(marked ?? ''),
  );
  if (marked && isAnnounced && isDeclared) setMark(world, marked, true, {});
}

export function fireBeats({ scenario, players, shared }: Setup, world: World): void {
  for (const [index, { when, effects }] of scenario.beats.entries()) {
    const mark = `beat ${index}`;
    for (const player of Object.keys(players)) {
      if (world.marks.includes(shared ? ownMark(player, mark) : mark) || !holds(when, world, { player }))
        continue;
      if (!world.marks.includes(mark)) publish(when, effects, world);
      if (shared) fireFor(player, mark, effects, world);
      else {
        world.marks.push(mark);
        apply(effects, world, { player });
      }
    }
  }
}

/** Somebody who comes late is not told of the bells that rang before. */
export function passOverBeats({ scenario }: Setup, world: World, player: Id): void {
  for (const [index, { when }] of scenario.beats.entries())
    if (world.marks.includes(`beat ${index}`) && holds(when, world, { player }))
      world.marks.push(ownMark(player, `beat ${index}`));
}
