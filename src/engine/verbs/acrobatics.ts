import { edges, skillCheck } from '../checks.ts';
import { depart, pay, turnEveryHead } from '../deeds.ts';
import { ROOM } from '../perception.ts';
import { DC } from '../skills.ts';
import { hasFeature, withRole } from '../stage.ts';
import type { Verb } from '../verb.ts';
import type { View } from '../view.ts';
import { firstTime, inRoom, shiftTrust } from '../world.ts';

const TIP = 2;

export function isOverTheWall({ stage, self }: View): boolean {
  return hasFeature(stage, self.place, 'wall');
}

/** Beside a wall it is a way out that nobody indoors sees. Anywhere else it is a show. */
export const acrobatics: Verb = {
  cost: 'round',
  offers: () => [{ verb: 'acrobatics' }],
  check: (view, intent) =>
    skillCheck(view, intent, ['Acrobatics', 'Athletics'], isOverTheWall(view) ? DC.easy : DC.medium, {
      disadvantage: edges({
        wary: view.others.some((face) => face.conditions.includes('wary')) && !isOverTheWall(view),
      }),
    }),
  resolve({ world, actor, view, success, show }) {
    if (success && isOverTheWall(view)) {
      show({ kind: 'left', actor: actor.id, overWall: true }, ROOM);
      depart(actor, 'left');
      return true;
    }
    show({ kind: 'tumbled', actor: actor.id, success }, ROOM);
    const host = inRoom(world, actor.place).find(
      ({ id }) => id === withRole(world.stage, 'host') && id !== actor.id,
    );
    if (success) turnEveryHead(world, actor);
    if (host && !success) shiftTrust(host, actor.id, -1);
    if (host && success && firstTime(host, `tipped ${actor.id}`)) pay(world, host, actor, TIP);
    return success;
  },
};
