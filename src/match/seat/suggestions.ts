import { believedWith, genuine } from '../../engine/beliefs.ts';
import { chance } from '../../engine/chance.ts';
import { type Intent, intentKey, WAIT } from '../../engine/intent.ts';
import { complete, legalMoves, refusalOf, takesTime } from '../../engine/moves.ts';
import type { Offer } from '../../engine/offers.ts';
import { hasFeature, itemsOfKind } from '../../engine/stage.ts';
import { itemsWithinReach, type View } from '../../engine/view.ts';
import { wantOf } from '../../engine/wants.ts';
import { ranked } from '../../minds/offline/choose.ts';
import { agreementPlans } from '../../rules/agreements/plans.ts';
import { offerTo, serviceOwed } from '../../rules/agreements/records.ts';
import { scapegoat, suspicions } from '../../rules/crime/suspicion.ts';
import type { Options } from '../../rules/planning/plan.ts';
import { hasTold, hasTried, once } from '../../rules/planning/recall.ts';
import { likeliest } from '../../rules/planning/tactics.ts';
import { optionsIn } from '../../rules/turns/choose.ts';

/** As many as there is room for under the text row, so that none is hidden. */
const MOST = 4;
const MOST_OFFERED = 5;
const FEWEST = 3;

/** An offer to answer, a debt to pay, or a promise to call in. */
function dealings(view: View): Options {
  const [offerer, debtor] = [offerTo(view.self)?.with, serviceOwed(view)?.agreement.with];
  const due = agreementPlans(view)
    .map(({ intent }) => intent)
    .filter(({ verb }) => !['accept', 'decline'].includes(verb));
  return [
    offerer !== undefined && { verb: 'accept', target: offerer },
    ...due.slice(0, 1),
    debtor !== undefined && { verb: 'call_in', target: debtor },
  ];
}

/** Somebody has just asked for something. */
function requests(view: View): Options {
  return view.self.recent.flatMap(({ deed, round }): Options => {
    if (!('target' in deed) || deed.target !== view.self.id || round < view.round - 1) return [];
    const claim =
      deed.kind === 'asked'
        ? suspicions(view).find((belief) => !hasTold(view, deed.actor, belief.claim))?.claim
        : undefined;
    if (deed.kind !== 'proposed') return [claim && { verb: 'tell', target: deed.actor, claim }];
    if (deed.plea.kind === 'give') return [{ verb: 'give', target: deed.actor, item: deed.plea.item }];
    return [deed.plea.kind === 'help' && { verb: 'distract' }];
  });
}

function questions(view: View): Options {
  const nearestFirst = view.others.toSorted(
    (one, other) => Number(other.place === view.self.place) - Number(one.place === view.self.place),
  );
  return [view.stage.prize, undefined, scapegoat(view), ...itemsOfKind(view.stage, 'key')]
    .flatMap((topic) => nearestFirst.map(({ id }) => once(view, { verb: 'ask', target: id, topic })))
    .filter((intent) => intent && !takesTime(view, intent));
}

function magic(view: View): Options {
  const suspect = scapegoat(view);
  const gazed = view.self.visions.length > 0;
  return [
    !gazed && { verb: 'see_future' },
    suspect !== undefined && once(view, { verb: 'read_minds', target: suspect }),
  ];
}

/** The bold move, whatever its odds, so that the player can see what preparation would be worth. */
function temptations(view: View): Options {
  const mark =
    wantOf(view.self, 'profit') &&
    likeliest(
      view,
      view.others.map(({ id }) => once(view, { verb: 'deceive', target: id, plea: { kind: 'pay' } })),
      0,
    )[0];
  if (mark) return [mark];
  const want = wantOf(view.self, 'acquire');
  const item = want && genuine(view.self, want.item);
  if (!item) return [];
  const keeper = believedWith(view.self, item);
  return [
    { verb: 'unlock', target: keeper },
    keeper !== undefined && keeper in view.stage.places
      ? { verb: 'take', target: item }
      : { verb: 'steal', target: item },
  ];
}

/** A declared crime is suggested only to somebody whose goal calls for it. */
function innocentDeeds(view: View): Options {
  return Object.entries(view.stage.actions).map(
    ([action, { target, pastime, deed }]) => !target && !pastime && !deed.crime && { verb: 'act', action },
  );
}

function exploring(view: View): Options {
  const { stage, self } = view;
  const away = stage.places[self.place ?? '']?.room !== stage.places[self.haunt]?.room;
  const unvisited = Object.keys(stage.places).filter(
    (target) =>
      stage.places[target]?.room === target &&
      !hasFeature(stage, target, 'exit') &&
      !hasTried(view, { verb: 'move', target }),
  );
  return [
    ...(away ? itemsWithinReach(view).map((target): Intent => ({ verb: 'take', target })) : []),
    away && self.attempts[`search ${self.place}`]?.success !== true && { verb: 'search' },
    away && { verb: 'move', target: self.haunt },
    ...unvisited.slice(0, 1).map((target): Intent => ({ verb: 'move', target })),
  ];
}

/** Silence, what their own case calls for, and then one each of the other kinds. */
function atTheHearing(view: View): Intent[] {
  const planned = [...ranked(view)].map(({ intent }) => intent);
  const own = legalMoves(view)
    .map(({ intent }) => intent)
    .filter(({ verb }) => ['challenge', 'speak_for', 'call_witness'].includes(verb));
  const rival = view.self.hearing?.tally.find(({ id }) => id !== view.self.id)?.id;
  const charge = rival && wantOf(view.self, 'frame') && complete(view, { verb: 'accuse', target: rival });
  if (charge && !refusalOf(view, charge)) own.unshift(charge);
  const varied = [...planned, ...own].filter(
    (intent, index, all) =>
      intent.verb !== 'wait' && all.findIndex(({ verb }) => verb === intent.verb) === index,
  );
  return [WAIT, ...varied].slice(0, MOST);
}

/** A story with moves of its own says which come first. */
function firstOffers(offers: Offer[], view: View): Intent[] {
  const { withheld } = view.stage;
  const first = offers.flatMap(({ intent, listed }) => (listed === 'first' ? intent : []));
  // A debt that is due goes second, where it cannot be crowded out.
  const debt = agreementPlans(view).find(({ intent }) => intent.verb === 'repay');
  if (debt) first.splice(1, 0, debt.intent);
  const hasBetterToDo = offers.some(({ listed, intent }) => listed === 'typed' || intent.verb === 'wait');
  const last: Intent = hasBetterToDo ? { verb: 'journal' } : WAIT;
  return [...first, ...(withheld.includes(last.verb) ? [] : [last])].slice(0, MOST_OFFERED);
}

/**
 * The few moves that matter now, one of each kind. The first is harmless and the rest are shuffled,
 * or the game could be won by pressing one key.
 */
export function suggestionsFor(view: View): Intent[] {
  if (view.self.choices) return view.self.choices.map(({ intent }) => intent);
  if (view.self.offers) return firstOffers(view.self.offers, view);
  if (view.self.dilemma)
    return [WAIT, ...optionsIn(view).filter((intent) => !refusalOf(view, intent))].slice(0, MOST_OFFERED);
  if (view.self.hearing) return atTheHearing(view);
  const chosen = new Map<string, Intent>();
  const offer = (options: Options, count: number, most = MOST): void => {
    const limit = Math.min(most, chosen.size + count);
    for (const option of options) {
      const intent = option && complete(view, option);
      if (intent && chosen.size < limit && !refusalOf(view, intent)) chosen.set(intentKey(intent), intent);
    }
  };
  const pursuits = [...ranked(view)].map(({ intent }) => intent).filter(({ verb }) => verb !== 'wait');
  const varied = pursuits.filter(
    (intent, index) =>
      pursuits.findIndex(({ verb, action }) => verb === intent.verb && action === intent.action) === index,
  );

  offer([...questions(view), WAIT], 1);
  offer(dealings(view), 2);
  offer(requests(view), 1);
  offer(temptations(view), 1);
  offer(varied, 2);
  offer(innocentDeeds(view), 2);
  offer(view.others.length > 0 ? magic(view) : [], 1);
  offer(exploring(view), view.others.length > 0 ? Number(chosen.size < FEWEST) : 3);
  offer([WAIT], 1);
  offer([{ verb: 'look' }, { verb: 'search' }, { verb: 'detect' }], FEWEST, FEWEST);
  const [harmless = WAIT, ...rest] = chosen.values();
  return [
    harmless,
    ...rest.sort((one, other) => chance(view.whim, intentKey(one)) - chance(view.whim, intentKey(other))),
  ];
}
