import { believedWith } from '../../engine/beliefs.ts';
import { watchOver } from '../../engine/checks.ts';
import type { Id } from '../../engine/id.ts';
import type { Intent } from '../../engine/intent.ts';
import { oddsFor, refusalOf } from '../../engine/moves.ts';
import { DC } from '../../engine/skills.ts';
import { hasFeature, isPlayer, itemsOfKind, sameRoom } from '../../engine/stage.ts';
import { believedPlace, carried, faceIn, knowsOf, type View, withinReach } from '../../engine/view.ts';
import { is } from '../../engine/world.ts';
import { serviceOwed } from '../agreements/records.ts';
import { pastimeFor } from '../declared/pastimes.ts';
import { isKeyholder } from '../items/kinds.ts';
import { isExposed } from '../items/locks.ts';
import type { Options } from './plan.ts';
import { atMostEvery, hasManaged, once, roundsSince, untilManaged } from './recall.ts';

// Ways of going about things that several wants share.

const WORTH_A_TRY = 0.3;

export function moveTo(place: Id | undefined): Intent | undefined {
  return place === undefined ? undefined : { verb: 'move', target: place };
}

function roamingPlaces({ stage }: View): Id[] {
  return Object.keys(stage.places).filter((place) => !hasFeature(stage, place, 'exit'));
}

/** Goes to where somebody or something is believed to be, or else to the room left longest unvisited. */
export function seek(view: View, id: Id): Intent | undefined {
  if (withinReach(view, id)) return undefined;
  const elsewhere = roamingPlaces(view).filter((place) => !sameRoom(view.stage, place, view.self.place));
  const stale = elsewhere.find(
    (place) => roundsSince(view, { verb: 'move', target: place }) > elsewhere.length * 2,
  );
  return moveTo(believedPlace(view, id) ?? stale);
}

/** The legal options whose odds are good enough, likeliest first. */
export function likeliest(view: View, options: Options, floor = WORTH_A_TRY): Intent[] {
  const likely: { intent: Intent; odds: number }[] = [];
  for (const intent of options) {
    const odds = intent && !refusalOf(view, intent) ? oddsFor(view, intent) : -1;
    if (intent && odds >= floor) likely.push({ intent, odds });
  }
  return likely.sort((one, other) => other.odds - one.odds).map(({ intent }) => intent);
}

/** Ways to take the sharpest eyes off `near`. */
function diversions(view: View, near: Id): Intent[] {
  const { by: watcher, alertness } = watchOver(view, near);
  if (!watcher || alertness < DC.easy + 3) return [];
  const owed = serviceOwed(view);
  if (owed && faceIn(view, owed.agreement.with)) return [{ verb: 'call_in', target: owed.agreement.with }];
  const sedative = carried(view, 'sedative');
  const props = [...itemsOfKind(view.stage, 'din'), ...itemsOfKind(view.stage, 'light')];
  return likeliest(
    view,
    [
      !watcher.conditions.includes('distracted') &&
        atMostEvery(view, 4, { verb: 'distract', target: watcher.id }),
      !watcher.conditions.includes('distracted') && pastimeFor(view, 'distract', watcher.id),
      sedative !== undefined && { verb: 'use', target: sedative, on: watcher.id },
      ...props.map((target) => atMostEvery(view, 9, { verb: 'use', target })),
    ],
    Math.min(nerve(view), 0.5) - 0.1,
  );
}

/** Agents take chances, which gives the player something to catch. A player's stand-in does not, and nor does fate. */
function isCareful({ stage, self, fates }: View): boolean {
  return (
    isPlayer(stage, self.id) || fates.some(({ doom, fulfilled }) => doom.subject === self.id && !fulfilled)
  );
}

/** The odds that somebody will act on. They fall as closing time nears. */
function nerve(view: View): number {
  return (isCareful(view) ? 0.72 : 0.62) - 0.5 * (view.round / view.stage.rounds) ** 3;
}

/** Does a furtive thing when the odds are right, and otherwise works on the odds. Agents signal first. */
export function stealthily(view: View, intent: Intent, near: Id = intent.target as Id): Options {
  // With the lock open there is no going back.
  const committed = intent.verb === 'steal' && isExposed(view, intent.target);
  // However quietly it is opened, somebody who is paying attention will only shut it again.
  const futile =
    intent.verb === 'unlock' &&
    isCareful(view) &&
    watchOver(view, intent.target as Id).alertness >= DC.medium;
  const ready = futile ? [] : likeliest(view, [intent], nerve(view) - (committed ? 0.2 : 0));
  const cover =
    committed || view.others.length === 0
      ? []
      : likeliest(view, [atMostEvery(view, 3, { verb: 'hide' })], 0.5);
  const steps = ready.length > 0 ? ready : [...cover, ...diversions(view, near)];
  const signalled =
    isPlayer(view.stage, view.self.id) || is(view.self, 'poised', view.round) || view.others.length === 0;
  return steps.length === 0 || signalled ? steps : [{ verb: 'wait', poised: true }];
}

export function lookFor(view: View, item: Id): Options {
  const here = view.self.place as Id;
  const unsearched = roamingPlaces(view).filter((target) => !hasManaged(view, { verb: 'search', target }));
  return [
    ...view.others.map(({ id }) =>
      once(view, { verb: 'ask', target: id, topic: knowsOf(view, item) ? item : undefined }),
    ),
    ...unsearched
      .filter((place) => sameRoom(view.stage, place, here))
      .map((target): Intent => ({ verb: 'search', target })),
    moveTo(unsearched[0]),
  ];
}

/** The next step towards having an item, wherever it is believed to be. */
export function obtain(view: View, item: Id): Options {
  const { stage, self } = view;
  const keeper = believedWith(self, item);
  if (keeper === undefined) return lookFor(view, item);
  if (!withinReach(view, item)) return [seek(view, stage.cast[keeper] ? keeper : item)];
  if (stage.places[keeper] || (stage.items[keeper] && isKeyholder(view)))
    return [{ verb: 'take', target: item }];
  if (stage.items[keeper] && !self.seenOpen.includes(keeper))
    return stealthily(view, { verb: 'unlock', target: keeper });
  const asking: Intent = { verb: 'persuade', target: keeper, plea: { kind: 'give', item } };
  const askable = faceIn(view, keeper) !== undefined && !isPlayer(stage, keeper);
  return [
    ...(askable ? likeliest(view, [asking], 0.6) : []),
    ...stealthily(view, { verb: 'steal', target: item }),
  ];
}

export function warmUp(view: View, target: Id | undefined): Options {
  return [
    once(view, { verb: 'order', target }),
    untilManaged(view, { verb: 'persuade', target, plea: { kind: 'trust' } }),
  ];
}

/** Makes an appeal once its odds are good, and until then warms up the one who must be convinced. */
export function winOver(
  view: View,
  appeal: Intent | undefined,
  goodOdds: number,
  target = appeal?.target,
): Options {
  if (!appeal || !faceIn(view, target)) return [];
  return [...likeliest(view, [appeal], goodOdds), ...warmUp(view, target), ...likeliest(view, [appeal])];
}
