import { basisOf, believedWith, genuine, whereabouts } from '../../../engine/beliefs.ts';
import { thingIn } from '../../../engine/claims.ts';
import type { Id } from '../../../engine/id.ts';
import { type Intent, WAIT } from '../../../engine/intent.ts';
import { isKind, isPlayer } from '../../../engine/stage.ts';
import { faceIn, type View, withinReach } from '../../../engine/view.ts';
import type { WantOf } from '../../../engine/wants.ts';
import { keysFor, nearestLock } from '../../items/locks.ts';
import { seemsBroken } from '../../items/obstacles.ts';
import { type Options, type Plan, type Pursuit, plans, URGENCY } from '../../planning/plan.ts';
import { atMostEvery, once, untilManaged } from '../../planning/recall.ts';
import { likeliest, moveTo, seek } from '../../planning/tactics.ts';
import { withRole } from '../roles.ts';
import { suspicions } from '../suspicion.ts';

const WATCH_EVERY = 8;

function putBack(view: View, item: Id): Options {
  const host = withRole(view.stage, 'host');
  if (host && host !== view.self.id) return [{ verb: 'give', target: host, item }, seek(view, host)];
  const container = nearestLock(view);
  if (seemsBroken(view, container)) return [];
  return container && !withinReach(view, container)
    ? [seek(view, container)]
    : [{ verb: 'drop', target: item }];
}

/** Asks for it back, and then goes through their pockets. */
function confront(view: View, thief: Id, item: Id): Options {
  if (!faceIn(view, thief)) return [believedWith(view.self, thief) !== undefined && seek(view, thief)];
  const demand: Intent = { verb: 'intimidate', target: thief, plea: { kind: 'give', item } };
  const frisk = untilManaged(view, { verb: 'search', target: thief });
  if (isPlayer(view.stage, thief)) return [once(view, demand), frisk];
  const rough = view.stage.cast[view.self.id]?.role === undefined && believedWith(view.self, item) === thief;
  return likeliest(view, [demand, frisk, rough && { verb: 'attack', target: thief }], 0.2);
}

function recover(view: View, item: Id): Plan[] {
  const lead = suspicions(view).find(
    (belief) =>
      thingIn(belief.claim) === item && belief.claim.kind !== 'wants' && basisOf(belief) !== 'guess',
  );
  return [
    ...(lead ? plans('guard', item, URGENCY.dire, confront(view, lead.claim.who, item)) : []),
    ...plans(
      'guard',
      item,
      URGENCY.keen,
      view.others.map(({ id }) => once(view, { verb: 'ask', target: id, topic: item })),
    ),
  ];
}

function keepWatch(view: View, item: Id, container: Id): Plan[] {
  const suspect = suspicions(view).find(({ claim }) => faceIn(view, claim.who))?.claim;
  const [key = ''] = keysFor(view.stage, container);
  const looseKey =
    suspect?.kind === 'tried' && view.stage.places[believedWith(view.self, key) ?? ''] !== undefined;
  return [
    ...plans('guard', item, URGENCY.dire, [
      view.self.seenOpen.includes(container) && { verb: 'use', target: container },
      seemsBroken(view, container) && { verb: 'take', target: item },
    ]),
    ...plans('guard', item, URGENCY.keen - 5, [
      !withinReach(view, container) && moveTo(believedWith(view.self, container)),
      suspect &&
        !view.self.watching &&
        atMostEvery(view, WATCH_EVERY, { verb: 'detect', target: suspect.who }),
      looseKey && { verb: 'take', target: key },
    ]),
    ...plans('guard', item, URGENCY.biding, [WAIT]),
  ];
}

function guard(view: View, want: WantOf<'guard'>): Plan[] {
  return [...new Set([want.item, genuine(view.self, want.item)])].flatMap((item) => {
    if (view.carrying.includes(item)) return plans('guard', item, URGENCY.pressing, putBack(view, item));
    const claim = whereabouts(view.self, item)?.claim;
    if (claim?.kind === 'has' && view.stage.cast[claim.who]?.role) return [];
    if (claim?.kind !== 'at') return claim ? recover(view, item) : [];
    if (isKind(view.stage, claim.place, 'container')) return keepWatch(view, item, claim.place);
    return item === want.item
      ? plans('guard', item, URGENCY.dire, [{ verb: 'take', target: item }, seek(view, item)])
      : [];
  });
}

export const guarding: Pursuit<'guard'> = {
  plans: guard,
  reason: ['to keep things safe', 'to keep {about} safe'],
};
