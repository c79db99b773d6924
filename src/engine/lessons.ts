import { believedWith, forget, learn } from './beliefs.ts';
import { type Claim, locates } from './claims.ts';
import type { Deed } from './events.ts';
import type { Id } from './id.ts';
import { isKind, itemsOfKind } from './stage.ts';
import { wantOf } from './wants.ts';
import { type Person, personOf, shiftTrust, type World } from './world.ts';

function theft(world: World, thief: Id, item: Id, success: boolean): Claim[] {
  const has: Claim[] = success ? [{ kind: 'has', who: thief, item }] : [];
  // Somebody who is minding a treasure may pick it up without being a thief.
  if (wantOf(personOf(world, thief), 'guard')) return has;
  return [...has, { kind: success ? 'took' : 'tried', who: thief, item }];
}

/** What seeing a deed makes plain. */
function plainFacts(world: World, witness: Person, deed: Deed): Claim[] {
  const { actor } = deed;
  switch (deed.kind) {
    case 'entered':
      return [{ kind: 'at', thing: actor, place: deed.place }];
    case 'moved':
      return [{ kind: 'at', thing: actor, place: deed.to }];
    case 'took':
      return [{ kind: 'has', who: actor, item: deed.item }];
    case 'dropped':
      return [{ kind: 'at', thing: deed.item, place: deed.into ?? (personOf(world, actor).place as Id) }];
    case 'stashed':
      return [{ kind: 'at', thing: deed.item, place: deed.place }];
    case 'gave':
      return [{ kind: 'has', who: deed.target, item: deed.item }];
    case 'planted':
      return [{ kind: 'has', who: deed.success ? deed.target : actor, item: deed.item }];
    case 'stole':
      return theft(world, actor, deed.item, deed.success);
    case 'unlocked':
      return itemsOfKind(world.stage, 'treasure')
        .filter((item) => believedWith(witness, item) === deed.item)
        .flatMap((item) => theft(world, actor, item, false));
    case 'searched':
      return deed.found.map((item) => ({
        kind: 'has',
        who: deed.target in world.people ? deed.target : actor,
        item,
      }));
    case 'alarmed':
      return believedWith(witness, deed.item) &&
        !isKind(world.stage, believedWith(witness, deed.item), 'container')
        ? []
        : [{ kind: 'missing', item: deed.item }];
    default:
      return [];
  }
}

/** How much a witness's trust in the actor falls. */
function offence(world: World, witness: Person, deed: Deed): number {
  const minding = wantOf(witness, 'guard') !== undefined || world.stage.cast[witness.id]?.role !== undefined;
  switch (deed.kind) {
    case 'stole':
      return deed.from === witness.id || minding ? 2 : 0;
    case 'unlocked':
    case 'doused':
      return Number(minding);
    case 'pickpocketed':
    case 'dosed':
    case 'planted':
    case 'brawled':
      return deed.target === witness.id ? 2 : Number(minding);
    default:
      return 0;
  }
}

/** Updates a witness's beliefs and feelings. What they are merely told is weighed in `hearsay.ts`. */
export function drawLessons(world: World, witness: Person, deed: Deed): void {
  const facts = plainFacts(world, witness, deed);
  for (const claim of facts) learn(witness, claim, { how: 'saw' }, world.round);
  if (deed.kind === 'left') forget(witness, ({ claim }) => locates(claim) === deed.actor);
  if (deed.kind === 'locked') witness.seenOpen = witness.seenOpen.filter((item) => item !== deed.item);
  if (deed.kind === 'opened' || deed.kind === 'found-open' || (deed.kind === 'unlocked' && deed.success)) {
    witness.seenOpen.push(deed.item);
  }
  const slight = deed.actor === witness.id ? 0 : offence(world, witness, deed);
  if (slight > 0) shiftTrust(witness, deed.actor, -slight);
}
