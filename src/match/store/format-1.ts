import type { Percept } from '../../engine/events.ts';
import type { Stage } from '../../engine/stage.ts';
import type { World } from '../../engine/world.ts';
import { clockOf } from '../../language/clock.ts';
import { traitsOfRole } from '../../rules/crime/roles.ts';
import { ITEM_KINDS } from '../../rules/items/kinds.ts';
import type { Setup } from '../../stories/setup.ts';
import { declarationsOf } from '../../stories/staging.ts';
import { Checkpoints } from '../checkpoints.ts';
import type { Entry, Snapshot } from '../format.ts';

// What format 1 stored, of nights and tables alike, as this version would have it.

function upgradeDeeds(percepts: Percept[], { prize }: Stage): void {
  for (const { deed } of percepts) {
    if ((deed.kind as string) === 'tale') Object.assign(deed, { kind: 'story' });
    // Any lock was then taken to guard the prize.
    if (deed.kind === 'unlocked') deed.contents = prize ? [prize] : [];
  }
}

/** Changes it in place. */
export function upgradeWorld(world: World, setup: Setup): World {
  const { stage, people, log } = world;
  const { items, ...declared } = declarationsOf(setup);
  Object.assign(stage, declared);
  for (const item of Object.values(stage.items)) Object.assign(item, ITEM_KINDS[item.kind], items[item.id]);
  for (const figure of Object.values(stage.cast)) Object.assign(figure, traitsOfRole(figure));

  upgradeDeeds(log, stage);
  for (const person of Object.values(people)) {
    const part = setup.players[person.id]?.part;
    upgradeDeeds(person.recent, stage);
    person.marks = part ? { [`as-${part}`]: true } : {};
    person.done = world.chronicle.filter(({ actor }) => actor === person.id);
  }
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
