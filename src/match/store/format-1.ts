import type { Percept } from '../../engine/events.ts';
import type { World } from '../../engine/world.ts';
import { clockOf } from '../../language/clock.ts';
import { ROLE_TRAITS, type Role } from '../../rules/crime/roles.ts';
import { ITEM_KINDS } from '../../rules/items/kinds.ts';
import { prizeIn } from '../../stories/prize.ts';
import type { Setup } from '../../stories/setup.ts';
import { Checkpoints } from '../checkpoints.ts';
import type { Entry, Snapshot } from '../format.ts';

// What format 1 stored, of nights and tables alike, as this version would have it.

function upgradeDeeds(percepts: Percept[]): void {
  for (const { deed } of percepts)
    if ((deed.kind as string) === 'tale') Object.assign(deed, { kind: 'story' });
}

/** Changes it in place. */
export function upgradeWorld(world: World, { scenario }: Setup): World {
  const { stage, people, log } = world;
  for (const item of Object.values(stage.items)) Object.assign(item, ITEM_KINDS[item.kind]);
  for (const figure of Object.values(stage.cast))
    Object.assign(figure, figure.role && ROLE_TRAITS[figure.role as Role]);
  stage.prize = prizeIn(scenario);
  upgradeDeeds(log);
  for (const person of Object.values(people)) upgradeDeeds(person.recent);
  return world;
}

/** The entry that a match is played on from. It is as far back as a rewind can go. */
export function importedEntry(world: World, rest: Omit<Snapshot, 'world'>): Entry {
  return {
    input: { kind: 'tell' },
    round: world.round,
    clock: clockOf(world.stage, world.round),
    posts: [],
    checkpoint: new Checkpoints().take(world, rest),
  };
}
