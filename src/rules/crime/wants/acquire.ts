import type { Term } from '../../../engine/agreements.ts';
import { beliefIn, believedWith, genuine } from '../../../engine/beliefs.ts';
import { watchOver } from '../../../engine/checks.ts';
import type { Id } from '../../../engine/id.ts';
import { type Intent, WAIT } from '../../../engine/intent.ts';
import { exitOf, isKind, isPlayer } from '../../../engine/stage.ts';
import { type View, withinReach } from '../../../engine/view.ts';
import type { WantOf } from '../../../engine/wants.ts';
import { is } from '../../../engine/world.ts';
import { holdsTo } from '../../agreements/faith.ts';
import { hasBought, offersFor } from '../../agreements/offering.ts';
import type { Owed } from '../../agreements/records.ts';
import { owedTo } from '../../agreements/records.ts';
import { isExposed, keyFor, keysFor } from '../../items/locks.ts';
import { type Options, type Plan, type Pursuit, plans, URGENCY } from '../../planning/plan.ts';
import { once, roundsSince } from '../../planning/recall.ts';
import { moveTo, obtain } from '../../planning/tactics.ts';

/** Bolting at once would be as good as a confession. */
const LINGER_ROUNDS = 3;
const LIE_LOW_ROUNDS = 3;
const DESPERATE_ROUNDS = 7;
const PATIENT_ROUNDS = 8;
const ACCOMPLICES_CUT = 6;

/** A key makes the job easy, so it is asked after and fetched, unless somebody has it on them. */
function getKey(view: View, container: Id | undefined): Options {
  const [key] = keysFor(view.stage, container);
  if (!key || keyFor(view, container)) return [];
  const keeper = believedWith(view.self, key);
  if (keeper && view.stage.cast[keeper]) return [];
  if (keeper) return obtain(view, key);
  const talkers = view.others.filter(
    ({ id }) => !view.stage.cast[id]?.role && !isPlayer(view.stage, id) && !view.stage.cast[id]?.fee,
  );
  return talkers.map(({ id }) => once(view, { verb: 'ask', target: id, topic: key }));
}

/** A stranger is asked first, and then whoever has no duty to object. */
function recruit(view: View): Options {
  const { stage, others } = view;
  const helpers = others.map(({ id }) => id).filter((id) => !stage.cast[id]?.role && !stage.cast[id]?.fee);
  const price: Term = { kind: 'pay', coins: ACCOMPLICES_CUT };
  // One accomplice is a help, and two are a crowd of witnesses.
  if (hasBought(view, 'distract')) return [];
  return offersFor(
    view,
    { kind: 'distract' },
    price,
    helpers.sort((one, other) => Number(isPlayer(stage, other)) - Number(isPlayer(stage, one))),
  );
}

/** Whoever has promised to keep off it does. So does somebody who is promised half, for a while or once their partner has it. */
function holdsOff(view: View, item: Id): boolean {
  const isPartner = ({ agreement, pledge }: Owed): boolean =>
    pledge.term.kind === 'share' &&
    (view.round < agreement.round + PATIENT_ROUNDS || believedWith(view.self, item) === agreement.with);
  return owedTo(view.self).some(isPartner) || holdsTo(view, ['desist']);
}

/** With time running out, a fight will do for cover. */
function lastResort(view: View, item: Id): Options {
  if (view.round < view.stage.rounds - DESPERATE_ROUNDS || !withinReach(view, item)) return [];
  const watcher = watchOver(view, item).by?.id;
  const victim = view.others.find(({ id }) => id !== watcher && !view.stage.cast[id]?.role)?.id;
  const brawl = victim ? once(view, { verb: 'attack', target: victim }) : undefined;
  if (!brawl || isPlayer(view.stage, view.self.id)) return [];
  return [is(view.self, 'poised', view.round) ? brawl : { verb: 'wait', poised: true }];
}

function getAway(view: View, item: Id): Plan[] {
  const theft = beliefIn(view.self, { kind: 'took', who: view.self.id, item });

  const lingered = !theft || view.round - theft.round >= LINGER_ROUNDS;
  return lingered ? plans('acquire', item, URGENCY.dire - 5, [moveTo(exitOf(view.stage))]) : [];
}

/** After a try that failed, or a lock that was shut again, it is wise to be seen doing nothing. */
function shouldLieLow(view: View, item: Id): boolean {
  const keeper = believedWith(view.self, item);
  const unlocking: Intent = { verb: 'unlock', target: keeper };
  const thwarted =
    roundsSince(view, { verb: 'steal', target: item }) <= LIE_LOW_ROUNDS ||
    (roundsSince(view, unlocking) <= LIE_LOW_ROUNDS && !isExposed(view, item));
  return (
    thwarted &&
    view.others.some(({ conditions }) => conditions.includes('wary') && !conditions.includes('distracted'))
  );
}

function acquire(view: View, want: WantOf<'acquire'>): Plan[] {
  const item = genuine(view.self, want.item);
  if (view.carrying.includes(item)) return want.flees ? getAway(view, item) : [];
  // Something small is worth a reward to whoever brings it, and no more.
  if (!isKind(view.stage, item, 'treasure')) return [];
  if (holdsOff(view, item)) return plans('promise', undefined, URGENCY.biding, [WAIT]);
  const lockedUp = isKind(view.stage, believedWith(view.self, item), 'container');
  const preparing =
    lockedUp && view.round >= 2
      ? plans('acquire', item, URGENCY.keen + 8, getKey(view, believedWith(view.self, item)))
      : [];
  const biding = plans('acquire', item, URGENCY.biding, [WAIT]);
  if (view.round < want.from || shouldLieLow(view, item)) return [...preparing, ...biding];
  const open = isExposed(view, item);
  return [
    ...plans('acquire', item, open ? URGENCY.dire : URGENCY.keen + 5, obtain(view, item)),
    ...preparing,
    ...biding,
    ...plans('acquire', item, URGENCY.keen, lastResort(view, item)),
    ...plans('acquire', item, URGENCY.keen + 1, recruit(view)),
  ];
}

export const acquiring: Pursuit<'acquire'> = {
  plans: acquire,
  reason: ['to get what {who.they} came for', 'with an eye to stealing {about}'],
};
