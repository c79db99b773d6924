import type { Term, TermOf } from '../../engine/agreements.ts';
import { believedWith } from '../../engine/beliefs.ts';
import type { Claim } from '../../engine/claims.ts';
import { declaredAction } from '../../engine/declared.ts';
import { hasTrait } from '../../engine/deed-rule.ts';
import type { Deed } from '../../engine/events.ts';
import type { Id } from '../../engine/id.ts';
import type { Plea } from '../../engine/intent.ts';
import { WAIT } from '../../engine/intent.ts';
import { only, record } from '../../engine/perception.ts';
import { best } from '../../engine/ranking.ts';
import type { Stage } from '../../engine/stage.ts';
import { hasFeature, isKind, isPlayer, itemIs, passiveOf } from '../../engine/stage.ts';
import type { View } from '../../engine/view.ts';
import { faceIn, viewOf, withinReach } from '../../engine/view.ts';
import type { Present, World } from '../../engine/world.ts';
import { carriedBy, holderOf, isPresent, personOf } from '../../engine/world.ts';
import { isCrime } from '../crime/charges.ts';
import { isJudge, judgeIn } from '../crime/roles.ts';
import { waysToBring } from '../declared/planner.ts';
import { refuseDoom } from '../foresight/fate.ts';
import { pay } from '../items/handling.ts';
import type { Options } from '../planning/plan.ts';
import { isNewsTo } from '../planning/recall.ts';
import { moveTo, obtain, seek } from '../planning/tactics.ts';
import { DIVERTING_GAINS, isDiverting } from '../stealth/notice.ts';
import { concede } from '../talk/concessions.ts';
import { state, tellable } from '../talk/conversation.ts';
import { subjectsOf } from '../talk/subjects.ts';
import { weightOfThreat } from './worth.ts';
// What each kind of term means: what keeps or breaks it, and how somebody goes about it.

export interface TermRule<Of = Term> {
  /** Whether the view's owner can see no way for `by` to do it. */
  isBeyond?(view: View, term: Of, by: Id): boolean;
  /** Each is asked only of the pledger's own deeds. */
  isKeptBy?(deed: Deed, term: Of, other: Id, stage: Stage): boolean;
  isBrokenBy?(deed: Deed, term: Of, other: Id, world: World): boolean;
  /** Does it there and then, if that can be. */
  fulfil?(world: World, pledger: Present, other: Present, term: Of): boolean;
  steps?(view: View, term: Of, other: Id): Options;
}

const AVERTED_ROUNDS = 3;

function sharpestBystander(view: View, other: Id): Id | undefined {
  const bystanders = view.others.filter(
    ({ id, conditions }) => id !== other && !conditions.includes('distracted'),
  );
  return best(
    bystanders,
    ({ id, place }) => passiveOf(view.stage, id, 'Perception') + 5 * Number(place === view.self.place),
  )?.id;
}

function informsOn(deed: Deed, _: Term, other: Id, { stage }: World): boolean {
  if ((deed.kind !== 'told' && deed.kind !== 'accused') || !('who' in deed.claim) || deed.claim.who !== other)
    return false;
  return (
    deed.kind === 'accused' ||
    (deed.target !== other && (deed.claim.kind === 'secret' || isCrime(stage, deed.claim)))
  );
}

/** The best that somebody has to sell, short of their own affairs. */
function newsFor(view: View, about: Id | undefined, buyer: Id): Claim | undefined {
  const news = tellable(view).filter((claim) => {
    const subjects = subjectsOf(view.stage, claim);
    const isOwn = 'who' in claim && claim.kind !== 'has' && [view.self.id, buyer].includes(claim.who);
    return !isOwn && isNewsTo(view, buyer, claim) && (about === undefined || subjects.includes(about));
  });
  return best(news, (claim) => (claim.kind === 'at' ? 12 : weightOfThreat(claim, view.stage)));
}

const byConcession = (world: World, pledger: Present, other: Present, plea: Plea): boolean => {
  concede(world, pledger, other, 'persuade', plea);
  return true;
};

const handing = (view: View, other: Id): Options => [{ verb: 'repay', target: other }, seek(view, other)];

const TERM_RULES: { [Kind in Term['kind']]: TermRule<TermOf<Kind>> } = {
  distract: {
    isBeyond: ({ stage }, { who }, by) => who !== undefined && (who === by || !(who in stage.cast)),
    isKeptBy: (deed, _, __, stage) => 'success' in deed && deed.success && isDiversion(deed, stage),
    steps: (view, { who }, other) => [
      { verb: 'distract', target: who ?? sharpestBystander(view, other) },
      { verb: 'acrobatics' },
      seek(view, who ?? other),
    ],
  },
  ignore: {
    isKeptBy: (deed) => deed.kind === 'waited',
    fulfil(world, pledger, other) {
      Object.assign(pledger.conditions, { distracted: world.round + AVERTED_ROUNDS, wary: undefined });
      pledger.watching = undefined;
      record(world, { kind: 'averted', actor: pledger.id }, only(pledger.id, other.id));
      return true;
    },
    steps: () => [WAIT],
  },
  go: {
    isBeyond: ({ stage }, { place }) => !(place in stage.places) || hasFeature(stage, place, 'exit'),
    isKeptBy: (deed, { place }) => deed.kind === 'moved' && deed.to === place,
    fulfil: (world, pledger, other, term) => byConcession(world, pledger, other, term),
    steps: (_, { place }) => [moveTo(place)],
  },
  open: {
    isBeyond: (view, { item }, by) =>
      !isKind(view.stage, item, 'container') || !(view.stage.cast[by]?.keyholder || isPlayer(view.stage, by)),
    isKeptBy: (deed, { item }) =>
      (deed.kind === 'opened' || (deed.kind === 'unlocked' && deed.success)) && deed.item === item,
    fulfil: (world, pledger, other, { item }) =>
      withinReach(viewOf(world, pledger.id), item) &&
      byConcession(world, pledger, other, { kind: 'open', item }),
    steps: (view, { item }) => [{ verb: 'unlock', target: item }, seek(view, item)],
  },
  act: {
    isBeyond: ({ stage }, { action }) => !declaredAction(stage, action),
    isKeptBy: (deed, { action }) => deed.kind === 'acted' && deed.action === action && deed.success,
    steps: (view, { action, target }) => [
      { verb: 'act', action, target },
      ...waysToBring(view, declaredAction(view.stage, action)?.needs ?? {}),
    ],
  },
  pay: {
    // A player may promise what they have yet to get.
    isBeyond: ({ self, stage }, { coins, night }, by) =>
      night
        ? !stage.sequel?.nights.includes(night)
        : by === self.id && !isPlayer(stage, by) && coins > self.coins,
    isKeptBy: (deed, { coins }, other) => sumPaid(deed, other) >= coins,
    fulfil(world, pledger, other, { coins }) {
      if (pledger.coins < coins) return false;
      pay(world, pledger, other, coins, only(pledger.id, other.id));
      return true;
    },
    steps: (view, { coins }, other) => (view.self.coins >= coins ? handing(view, other) : []),
  },
  give: {
    isBeyond({ self, stage }, { item }, by) {
      if (!(item in stage.items) || itemIs(stage, item, 'fixed')) return true;
      const keeper = believedWith(self, item);
      return by === self.id && !isPlayer(stage, by) && keeper !== by && !(keeper && keeper in stage.places);
    },
    isKeptBy: (deed, { item }, other) =>
      (deed.kind === 'gave' || deed.kind === 'repaid') && deed.item === item && deed.target === other,
    fulfil: (world, pledger, other, { item }) =>
      holderOf(world, item) === pledger.id && byConcession(world, pledger, other, { kind: 'give', item }),
    steps: (view, { item }, other) =>
      view.carrying.includes(item) ? handing(view, other) : obtain(view, item),
  },
  tell: {
    isBeyond: (view, { about }, by) => by === view.self.id && !newsFor(view, about, ''),
    isKeptBy: (deed, _, other) => deed.kind === 'told' && deed.target === other,
    fulfil(world, pledger, other, { about }) {
      const claim = newsFor(viewOf(world, pledger.id), about, other.id);
      if (claim) state(world, pledger, { listener: other.id, claim, manner: 'whispered' });
      return claim !== undefined;
    },
    steps: (view, { about }, other) => [
      { verb: 'whisper', target: other, claim: newsFor(view, about, other) },
    ],
  },
  alibi: {
    isBeyond: ({ stage }, _, by) => [undefined, by].includes(judgeIn(stage)),
    isKeptBy: (deed, _, other, stage) =>
      deed.kind === 'told' &&
      deed.claim.kind === 'alibi' &&
      deed.claim.who === other &&
      isJudge(stage, deed.target),
    isBrokenBy: informsOn,
    steps: (view, _, other) => [
      {
        verb: 'tell',
        target: faceIn(view, judgeIn(view.stage))?.id ?? view.self.id,
        claim: { kind: 'alibi', who: other, other: view.self.id },
      },
    ],
  },
  hush: { isBrokenBy: informsOn },
  desist: {
    isBrokenBy: (deed, _, __, { stage }) =>
      deed.kind === 'unlocked' || (deed.kind === 'stole' && itemIs(stage, deed.item, 'precious')),
  },
  share: {
    isBeyond: ({ stage }) => stage.prize === undefined,
    isBrokenBy: (deed, _, other, world) =>
      deed.kind === 'left' && isPresent(personOf(world, other)) && hasTakings(world, deed.actor),
  },
  favour: {},
  crew: { isBeyond: ({ stage }, _, by) => !stage.shared || !isPlayer(stage, by), isBrokenBy: informsOn },
  wager: {
    isBeyond: ({ self, stage }, { on, coins }, by) =>
      refuseDoom(stage, on) !== undefined || (by === self.id && coins > self.coins),
  },
};

export function ruleOfTerm({ kind }: Term): TermRule {
  return TERM_RULES[kind] as TermRule;
}

export function sumPaid(deed: Deed, payee: Id): number {
  return (deed.kind === 'paid' || deed.kind === 'repaid') && deed.target === payee ? deed.coins : 0;
}

export function hasTakings(world: World, id: Id): boolean {
  return carriedBy(world, id).some((item) => itemIs(world.stage, item, 'precious'));
}

export function isDiversion(deed: Deed, stage: Stage): boolean {
  if (deed.kind === 'improvised') return DIVERTING_GAINS.includes(deed.ruling.gain);
  return deed.kind === 'acted' ? isDiverting(stage, deed.action) : hasTrait(stage, deed, 'loud');
}

/** The first term that the view's owner can see no way for `by` to keep. */
export function termBeyond(view: View, terms: Term[], by: Id): Term | undefined {
  return terms.find((term) => ruleOfTerm(term).isBeyond?.(view, term, by));
}
