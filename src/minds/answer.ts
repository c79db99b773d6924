import { type Belief, believedWith, charges, knownSecrets } from '../engine/beliefs.ts';
import { type Charge, type Claim, isCharge, mentions } from '../engine/claims.ts';
import type { Id } from '../engine/id.ts';
import type { Thought } from '../engine/requests.ts';
import { isKind } from '../engine/stage.ts';
import { plausibleCharge } from '../engine/verbs/accuse.ts';
import { type View, withinReach } from '../engine/view.ts';
import { wantOf } from '../engine/wants.ts';
import { is, trustIn } from '../engine/world.ts';
import { choose } from './choose.ts';
import { covers, hasTold, isNewsTo, ownGuilt, scapegoat, shuns, weightOf } from './recall.ts';

/** How freely somebody talks to this listener. Two is enough for other people's secrets, three for their own. */
function openness({ self, round }: View, asker: Id): number {
  return trustIn(self, asker) + Number(is(self, 'merry', round)) + (wantOf(self, 'gossip') ? 2 : 0);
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
  const item = claim.kind === 'at' ? claim.thing : claim.item;
  if (isCharge(claim) && isKind(stage, item, 'treasure')) {
    const awkward =
      covers(view, claim.who) || (claim.who === asker && !topic) || stage.cast[claim.who]?.role !== undefined;
    return awkward ? 0 : 2 + weightOf(belief as Belief<Charge>);
  }
  if (claim.kind === 'missing') return isKind(stage, item, 'treasure') && !stage.cast[asker]?.role ? 2.5 : 0;
  if (item !== topic || (claim.kind === 'at' && withinReach(view, item) && !isKind(stage, item, 'key')))
    return 0;
  const sensitive =
    isKind(stage, item, 'key') || isKind(stage, item, 'treasure') || believedWith(self, item) === self.id;
  return sensitive && open < 2 ? 0 : 2;
}

function isAbout(view: View, claim: Claim, topic: Id | undefined): boolean {
  if (topic === undefined || mentions(claim).includes(topic)) return true;
  const aboutTreasure = isKind(view.stage, topic, 'treasure') || isKind(view.stage, topic, 'container');
  if (claim.kind === 'secret') return aboutTreasure && ['twist', 'need'].includes(claim.secret.sort);
  return aboutTreasure && claim.kind !== 'at' && isKind(view.stage, claim.item, 'treasure');
}

/** The guilty, asked about their theft, point at somebody else. */
function coverStory(view: View, asker: Id, topic: Id | undefined): Claim | undefined {
  const guilt = ownGuilt(view)?.claim;
  const victim = scapegoat(view);
  if (guilt?.kind !== 'took' || !victim || victim === asker || !isAbout(view, guilt, topic)) return undefined;
  const lie = plausibleCharge(view, victim);
  return lie && !hasTold(view, asker, lie) ? lie : undefined;
}

/** All that somebody would tell when asked about a topic, or for the news, with the readiest first. */
export function answersFor(view: View, asker: Id, topic: Id | undefined): Claim[] {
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

/** Undefined when they have nothing that they will say. */
export function answerFor(view: View, asker: Id, topic: Id | undefined): Claim | undefined {
  return answersFor(view, asker, topic)[0];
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
    .sort((one, other) => weightOf(other) - weightOf(one))
    .map(({ claim }) => claim);
  const keys = view.self.beliefs
    .map(({ claim }) => claim)
    .filter((claim) => mentions(claim).some((item) => isKind(view.stage, item, 'key')));
  const all = [...deeds, ...secrets];
  return {
    intent,
    reason,
    claims: [...all.filter(({ who }) => who === id), ...all.filter(({ who }) => who !== id), ...keys],
  };
}
