import { hasTrait } from '../../engine/deed-rule.ts';
import type { Deed } from '../../engine/events.ts';
import { only } from '../../engine/perception.ts';
import { isPlayer } from '../../engine/stage.ts';
import { isPresent, type Present, personOf, shiftTrust, type World } from '../../engine/world.ts';
import { pay } from '../items/handling.ts';

const ACCOMPLICES_CUT = 6;

/** A player is never bound by a plea, but one who creates the diversion that was asked for is paid for it. */
export function rewardAccomplice(world: World, actor: Present, deeds: Deed[]): void {
  const diverted = deeds.some(
    (deed) => hasTrait(world.stage, deed, 'loud') && 'success' in deed && deed.success,
  );
  if (!diverted) return;
  for (const asked of actor.undertakings.filter(
    ({ plea, until }) => plea.kind === 'help' && until >= world.round,
  )) {
    asked.until = 0;
    const asker = personOf(world, asked.to);
    if (!isPlayer(world.stage, actor.id) || !isPresent(asker)) continue;
    shiftTrust(asker, actor.id, 2);
    pay(world, asker, actor, ACCOMPLICES_CUT, only(asker.id, actor.id));
  }
}
