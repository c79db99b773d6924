import { believedWith, genuine } from '../../engine/beliefs.ts';
import { declaredAction } from '../../engine/declared.ts';
import type { Deed, DeedOf } from '../../engine/events.ts';
import type { Id } from '../../engine/id.ts';
import { isKind } from '../../engine/stage.ts';
import { type Person, personOf, type World } from '../../engine/world.ts';
import { guardOf } from './guarding.ts';
import { withRole } from './roles.ts';

export function keeperOf(world: World): Person | undefined {
  const host = withRole(world.stage, 'host');
  return host === undefined ? undefined : personOf(world, host);
}

/** The treasure that is worth having. The host always knows which that is. */
export function prizeOf(world: World): Id {
  const { prize: onShow = '' } = world.stage;
  const keeper = keeperOf(world);
  return keeper ? genuine(keeper, onShow) : onShow;
}

function isTrusty(world: World, id: Id, item: Id): boolean {
  const person = personOf(world, id);
  return (
    world.stage.cast[id]?.role !== undefined ||
    (guardOf(world.stage, person, item) !== undefined && person.gone !== 'left')
  );
}

/** Locked away, in honest hands, or where its keeper thinks it is. */
export function isSafe(world: World, item: Id): boolean {
  const spot = world.things[item]?.spot;
  if (!spot) return false;
  if ('holder' in spot) return isTrusty(world, spot.holder, item);
  const keeper = keeperOf(world);
  return 'inside' in spot || (keeper !== undefined && believedWith(keeper, item) === spot.place);
}

/** The items that a deed took, or was a try for. */
function spoilsOf(world: World, deed: Deed): Id[] {
  if (deed.kind === 'searched') return deed.target in world.people ? [] : deed.found;
  if (deed.kind === 'unlocked') return deed.contents;
  return deed.kind === 'stole' || deed.kind === 'took' ? [deed.item] : [];
}

/** Whether somebody really committed a crime, or tried to. */
export function isGuilty(world: World, id: Id): boolean {
  const { stage } = world;
  const isCriminal = (deed: Deed): boolean =>
    deed.kind === 'acted'
      ? declaredAction(stage, deed.action)?.deed.crime !== undefined
      : spoilsOf(world, deed).some((item) => isKind(stage, item, 'treasure') && !isTrusty(world, id, item));
  return world.log.some(({ deed }) => deed.actor === id && isCriminal(deed));
}

export function judgements(world: World): DeedOf<'judged'>[] {
  return world.log.map(({ deed }) => deed).filter((deed) => deed.kind === 'judged');
}

export function blamed(world: World): Id[] {
  const convicted: Id[] = [];
  for (const { verdict, intent } of world.chronicle)
    if (verdict && intent.target) convicted.push(intent.target);
  return convicted;
}
