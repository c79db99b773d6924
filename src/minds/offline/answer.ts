import { type Belief, beliefIn, believedWith, knownSecrets, whereabouts } from '../../engine/beliefs.ts';
import type { Secret } from '../../engine/claims.ts';
import {
  type Charge,
  type Claim,
  isCharge,
  keeperIn,
  mentions,
  sameClaim,
  thingIn,
} from '../../engine/claims.ts';
import type { Id } from '../../engine/id.ts';
import type { Thought } from '../../engine/requests.ts';
import { isKind, itemIs } from '../../engine/stage.ts';
import { type View, withinReach } from '../../engine/view.ts';
import { wantOf } from '../../engine/wants.ts';
import { is, trustIn } from '../../engine/world.ts';
import { holdsTo, wordsInMind } from '../../rules/agreements/faith.ts';
import { charges, isCrime, plausibleCharge, sortOf } from '../../rules/crime/charges.ts';
import { ownGuilt } from '../../rules/crime/guilt.ts';
import { isAboveSuspicion, isJudge } from '../../rules/crime/roles.ts';
import { scapegoat, suspicions, weightOf } from '../../rules/crime/suspicion.ts';
import { covers, hasTold, isNewsTo, shuns } from '../../rules/planning/recall.ts';
import { factsAsked } from '../../rules/talk/facts-asked.ts';
import type { Question } from '../../rules/talk/question.ts';
import { subjectsOf } from '../../rules/talk/subjects.ts';
import { choose } from './choose.ts';

const MOST_CLAIMS = 100;

/** How freely somebody talks to this listener. Two is enough for other people's secrets, three for their own. */
function openness({ self, round }: View, asker: Id): number {
  return trustIn(self, asker) + Number(is(self, 'merry', round)) + (wantOf(self, 'gossip') ? 2 : 0);
}

/** Where something is that nobody could ask for by name. */
function isLittleKnown({ stage }: View, claim: Claim): boolean {
  return claim.kind === 'at' && isKind(stage, claim.thing, 'prop') && itemIs(stage, claim.thing, 'obscure');
}

/** How much a belief is worth telling this listener. Zero is not worth it, or not to be told. */
function newsValue(view: View, asker: Id, belief: Belief, topic: Id | undefined): number {
  const { claim } = belief;
  const { stage, self } = view;
  const open = openness(view, asker);
  if (claim.kind === 'secret') {
    const { sort } = claim.secret;
    if (claim.who === asker) return 0;
    const guarded =
      claim.who === self.id ? (sort === 'price' ? 0 : 3 + Number(wantOf(self, 'gossip') !== undefined)) : 2;
    const withheld = open < guarded || (claim.who !== self.id && covers(view, claim.who));
    return withheld || (sort === 'price' && !topic)
      ? 0
      : { twist: 2.4, need: 2.3, shame: 2.2, fear: 1, price: 1.5 }[sort];
  }
  if (claim.kind === 'fact') {
    const { guarded = 0, about = [] } = stage.facts[claim.fact] ?? {};
    // It takes more to be told what is one's own affair, and nobody needs telling about themselves.
    return open < guarded + Number(guarded > 0 && about.includes(self.id)) || about.includes(asker) ? 0 : 2.3;
  }
  if (claim.kind === 'alibi') return isJudge(stage, asker) && holdsTo(view, ['alibi'], claim.who) ? 9 : 0;
  if (claim.kind === 'broke') return claim.who === asker || covers(view, claim.who) ? 0 : 2.1;
  const item = thingIn(claim) ?? '';
  if (isCharge(claim) && isCrime(stage, claim)) {
    const awkward =
      covers(view, claim.who) || (claim.who === asker && !topic) || isAboveSuspicion(stage, claim.who);
    return awkward ? 0 : 2 + weightOf(view.stage, belief as Belief<Charge>);
  }
  if (claim.kind === 'did') return claim.who === asker || claim.who === self.id ? 0 : 1.8;
  if (claim.kind === 'missing')
    return itemIs(stage, item, 'precious') && !isAboveSuspicion(stage, asker) ? 2.5 : 0;
  if (
    (item !== topic && !isLittleKnown(view, claim)) ||
    (claim.kind === 'at' && withinReach(view, item) && !isKind(stage, item, 'key'))
  )
    return 0;
  const sensitive =
    itemIs(stage, item, 'precious') || isKind(stage, item, 'key') || believedWith(self, item) === self.id;
  return sensitive && open < 2 ? 0 : 2;
}

function isAbout(view: View, claim: Claim, topic: Id | undefined): boolean {
  if (topic === undefined || claim.kind === 'alibi' || subjectsOf(view.stage, claim).includes(topic))
    return true;
  const aboutValuables = itemIs(view.stage, topic, 'precious') || isKind(view.stage, topic, 'container');
  if (claim.kind === 'secret') return aboutValuables && ['twist', 'need'].includes(claim.secret.sort);
  return aboutValuables && claim.kind !== 'at' && itemIs(view.stage, thingIn(claim), 'precious');
}

/** The guilty, asked about their crime, point at somebody else. */
function coverStory(view: View, asker: Id, topic: Id | undefined): Claim | undefined {
  const guilt = ownGuilt(view)?.claim;
  const victim = scapegoat(view);
  if (!guilt || sortOf(guilt) !== 'took' || !victim || victim === asker || !isAbout(view, guilt, topic))
    return undefined;
  const lie = plausibleCharge(view, victim);
  return lie && !hasTold(view, asker, lie) ? lie : undefined;
}

/** All that somebody would tell when asked about a topic, or for the news, with the readiest first. */
function answersFor(view: View, asker: Id, topic: Id | undefined): Claim[] {
  if (shuns(view, asker)) return [];
  const lie = coverStory(view, asker, topic);
  if (lie) return [lie];
  return view.self.beliefs
    .filter(({ claim }) => isAbout(view, claim, topic) && isNewsTo(view, asker, claim))
    .map((belief) => ({ claim: belief.claim, value: newsValue(view, asker, belief, topic) }))
    .filter(({ value }) => value > 0)
    .sort((one, other) => other.value - one.value)
    .map(({ claim }) => claim);
}

/** Whether a belief has passed between the two already, or would be told to the listener for the asking. */
export function isOpenTo(view: View, listener: Id, belief: Belief): boolean {
  if (!isNewsTo(view, listener, belief.claim)) return true;
  return !shuns(view, listener) && newsValue(view, listener, belief, undefined) > 0;
}

/** A mind with its guard down: its real next move, and its own affairs before anybody else's. */
export function thoughtOf(view: View): Thought {
  const { intent, reason } = choose(view);
  const { id } = view.self;
  const order = ['twist', 'need', 'shame', 'fear', 'price'];
  const secrets = knownSecrets(view.self).sort(
    (one, other) => order.indexOf(one.secret.sort) - order.indexOf(other.secret.sort),
  );
  const deeds = charges(view.stage, view.self)
    .sort((one, other) => weightOf(view.stage, other) - weightOf(view.stage, one))
    .map(({ claim }) => claim);
  const keys = view.self.beliefs
    .map(({ claim }) => claim)
    .filter((claim) => mentions(claim).some((item) => isKind(view.stage, item, 'key')));
  const all = [...deeds, ...secrets];
  const declared = view.self.beliefs.flatMap(({ claim }) =>
    claim.kind === 'fact' || claim.kind === 'did' ? claim : [],
  );
  const isOwn = (claim: Claim): boolean => subjectsOf(view.stage, claim).includes(id);
  return {
    intent,
    reason,
    words: wordsInMind(view),
    claims: [
      ...all.filter(({ who }) => who === id),
      ...declared.filter(isOwn),
      ...all.filter(({ who }) => who !== id),
      ...keys,
      ...declared,
    ].slice(0, MOST_CLAIMS),
  };
}

/** Where a thing or a person is, if they know and would say. */
function whereaboutsFor(view: View, asker: Id, topic: Id): Claim | undefined {
  const belief = whereabouts(view.self, topic);
  const isPlain =
    topic in view.stage.cast ||
    belief?.claim.kind === 'missing' ||
    isKind(view.stage, belief && keeperIn(belief.claim), 'container');
  const isHarmless = !itemIs(view.stage, topic, 'notable');
  return belief && (isPlain || isHarmless || newsValue(view, asker, belief, topic) > 0)
    ? belief.claim
    : undefined;
}

/** A secret of their own, if they would tell it to this listener. */
export function secretFor(view: View, asker: Id, sort: Secret['sort']): Claim | undefined {
  return answersFor(view, asker, view.self.id).find(
    (claim) => claim.kind === 'secret' && claim.who === view.self.id && claim.secret.sort === sort,
  );
}

/** The claims that answer this very question, readiest first. A secret comes out only when it is asked for. */
export function claimsFor(view: View, question: Question): Claim[] {
  const { asker, topic, sort, isTiresome } = question;
  if (isTiresome || shuns(view, asker)) return [];
  if (sort === 'other')
    return factsAsked(question, view).filter((fact) =>
      answersFor(view, asker, undefined).some((each) => sameClaim(each, fact)),
    );
  if (sort === 'where') return [whereaboutsFor(view, asker, topic as Id) ?? []].flat();
  if (sort === 'suspect') {
    const lie = coverStory(view, asker, undefined);
    return lie ? [lie] : suspicions(view).map(({ claim }) => claim);
  }
  // The law has no use for deeds that are no crime.
  const isTrivial = (claim: Claim): boolean =>
    claim.kind === 'did' && isJudge(view.stage, asker) && !isCrime(view.stage, claim);
  const claims = answersFor(view, asker, topic).filter((claim) => !isTrivial(claim));
  return sort === 'about' ? claims.filter((claim) => claim.kind !== 'secret' && claim.kind !== 'at') : claims;
}

export function claimFor(view: View, question: Question): Claim | undefined {
  return claimsFor(view, question)[0];
}

/** Whether they know the answer to a question, and would need to trust the asker more to give it. */
export function isHoldingBack(view: View, question: Question): boolean {
  const { asker } = question;
  const isKept = (claim: Claim): boolean => !isOpenTo(view, asker, beliefIn(view.self, claim) as Belief);
  return factsAsked(question, view).some(isKept);
}
