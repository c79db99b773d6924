import { believedWith, genuine } from '../../engine/beliefs.ts';
import type { DeedOf } from '../../engine/events.ts';
import type { Id } from '../../engine/id.ts';
import { isKind } from '../../engine/stage.ts';
import { wantOf } from '../../engine/wants.ts';
import { type Person, personOf, type World } from '../../engine/world.ts';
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

function isTrusty(world: World, id: Id): boolean {
  const person = personOf(world, id);
  return (
    world.stage.cast[id]?.role !== undefined ||
    (wantOf(person, 'guard') !== undefined && person.gone !== 'left')
  );
}

/** In its case, in honest hands, or where its keeper thinks it is. */
export function isSafe(world: World, item: Id): boolean {
  const spot = world.things[item]?.spot;
  if (!spot) return false;
  if ('holder' in spot) return isTrusty(world, spot.holder);
  const keeper = keeperOf(world);
  return 'inside' in spot || (keeper !== undefined && believedWith(keeper, item) === spot.place);
}

/** Whether somebody really took a treasure, or tried to. */
export function isGuilty(world: World, id: Id): boolean {
  return (
    world.log.some(({ deed }) => {
      if (deed.actor !== id) return false;
      if (deed.kind === 'searched')
        return (
          !(deed.target in world.people) && deed.found.some((item) => isKind(world.stage, item, 'treasure'))
        );
      return (
        deed.kind === 'unlocked' ||
        ((deed.kind === 'stole' || deed.kind === 'took') && isKind(world.stage, deed.item, 'treasure'))
      );
    }) && !isTrusty(world, id)
  );
}

export function judgements(world: World): DeedOf<'judged'>[] {
  return world.log.map(({ deed }) => deed).filter((deed) => deed.kind === 'judged');
}

export function blamed(world: World): Id[] {
  return judgements(world).flatMap(({ target }) => target ?? []);
}
