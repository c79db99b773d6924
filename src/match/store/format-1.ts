import type { Percept } from '../../engine/events.ts';
import type { Id } from '../../engine/id.ts';
import type { Plea } from '../../engine/intent.ts';
import type { Stage } from '../../engine/stage.ts';
import { isPlayer } from '../../engine/stage.ts';
import type { Person, World } from '../../engine/world.ts';
import { personOf } from '../../engine/world.ts';
import { clockOf } from '../../language/clock.ts';
import { enterOffer, oblige } from '../../rules/agreements/records.ts';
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

interface OldPromises {
  favours?: Id[];
  undertakings?: { to: Id; plea: Plea; until: number }[];
}

/** Format 1 kept favours and undertakings, which are agreements now. */
function upgradePromises(world: World): void {
  for (const person of Object.values<Person & OldPromises>(world.people)) {
    const { favours = [], undertakings = [] } = person;
    delete person.favours;
    delete person.undertakings;
    for (const debtor of favours) oblige(world, personOf(world, debtor), person, [{ kind: 'favour' }]);
    for (const {
      to,
      plea: { kind },
      until,
    } of undertakings.filter((each) => each.until >= world.round)) {
      const asker = personOf(world, to);
      if (kind === 'hush') oblige(world, person, asker, [{ kind }]);
      else if (kind === 'go' || kind === 'open') person.staysUntil = until;
      // A player was only ever asked, with six coins for the trouble.
      else if (kind === 'help' && isPlayer(world.stage, person.id))
        enterOffer(world, asker, person, {
          mine: [{ kind: 'pay', coins: 6 }],
          theirs: [{ kind: 'distract' }],
        });
      else if (kind === 'help') oblige(world, person, asker, [{ kind: 'distract' }], until);
    }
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
    Object.assign(person, { agreements: [], accounts: {}, leads: {}, canon: [] });
    person.marks = part ? { [`as-${part}`]: true } : {};
    person.done = world.chronicle.filter(({ actor }) => actor === person.id);
  }
  upgradePromises(world);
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
