import { genuine } from '../beliefs.ts';
import { drawRetort } from '../conversation.ts';
import { pay, readIfClue, receive } from '../deeds.ts';
import type { Id } from '../id.ts';
import type { Intent } from '../intent.ts';
import { only, type Reach, ROOM, record } from '../perception.ts';
import { isKind } from '../stage.ts';
import { refuseUnlessCarrying, refuseUnlessInSight, theTarget, type Verb } from '../verb.ts';
import { wantOf } from '../wants.ts';
import { firstTime, type Person, personOf, shiftTrust, type World } from '../world.ts';

const USUAL_SUMS = [1, 5, 10, 15];

function meetsPrice({ price }: Person, { item, coins = 0 }: Intent): boolean {
  return item ? price.item === item : coins >= (price.coins ?? Number.POSITIVE_INFINITY);
}

/** Whoever wants an item pays for it, and a keeper forgives the hand that brings it back. */
function reward(world: World, giver: Person, taker: Person, item: Id, reach: Reach): void {
  const want = wantOf(taker, 'guard') ?? wantOf(taker, 'acquire');
  if (!want || ![want.item, genuine(taker, want.item)].includes(item)) return;
  if (!firstTime(taker, `paid for ${item}`)) return;
  pay(world, taker, giver, want.pays, reach);
  taker.trust[giver.id] = Math.max(2, taker.trust[giver.id] ?? 0);
  shiftTrust(giver, taker.id, 2);
  taker.undertakings.push({ to: giver.id, plea: { kind: 'hush' }, until: world.stage.rounds });
  giver.wants = giver.wants.filter((own) => own.kind !== 'acquire' || own.item !== want.item);
}

export const give: Verb = {
  cost: 'round',
  offers: (view) =>
    view.others.flatMap(({ id }): Intent[] => [
      ...view.carrying.map((item) => ({ verb: 'give' as const, target: id, item })),
      ...USUAL_SUMS.map((coins) => ({ verb: 'give' as const, target: id, coins })),
    ]),
  refuse(view, { target, item, coins }) {
    const unseen = refuseUnlessInSight(view, target);
    if (unseen || item) return unseen ?? refuseUnlessCarrying(view, item);
    if (coins === undefined) return { why: 'needs', what: 'gift' };
    return coins > view.self.coins ? { why: 'poor', coins } : undefined;
  },
  approaches: theTarget,
  *resolve({ world, actor, intent, target, show }) {
    const taker = personOf(world, target);
    const { item, coins = 0 } = intent;
    // Stolen goods change hands under the table.
    const fenced = isKind(world.stage, item, 'treasure') && !wantOf(taker, 'guard');
    const reach: Reach = fenced ? { to: 'ear', listener: target } : ROOM;
    if (item) receive(world, taker, item);
    else [actor.coins, taker.coins] = [actor.coins - coins, taker.coins + coins];
    const event = show(
      item
        ? { kind: 'gave', actor: actor.id, target, item }
        : { kind: 'paid', actor: actor.id, target, coins },
      reach,
    );

    const bought = meetsPrice(taker, intent) && firstTime(taker, `bought by ${actor.id}`);
    if (bought) actor.favours.push(target, target);
    if (bought || firstTime(taker, `gift from ${actor.id}`)) shiftTrust(taker, actor.id, bought ? 2 : 1);
    yield* drawRetort(world, event, target);
    if (bought) record(world, { kind: 'obliged', actor: target, target: actor.id }, only(actor.id, target));
    if (item) reward(world, actor, taker, item, reach);
    if (item) readIfClue(world, taker, item);
    return true;
  },
};
