import { beliefIn } from '../beliefs.ts';
import { type Claim, claimKey } from '../claims.ts';
import { drawRetort, isWellFormed, lieCheck, state } from '../conversation.ts';
import type { Id } from '../id.ts';
import type { Intent } from '../intent.ts';
import { ROOM } from '../perception.ts';
import { best } from '../ranking.ts';
import type { Step } from '../requests.ts';
import { isKind, isPlayer } from '../stage.ts';
import { type Attempt, atEachPerson, refuseUnlessInSight, type Verb } from '../verb.ts';
import { type Face, faceIn, type View } from '../view.ts';

/** Who answers when nobody is named: the host, or else whoever is nearest. */
export function nearestListener(view: View): Id | undefined {
  const closeness = ({ id, place }: Face): number =>
    2 * Number(place === view.self.place) + Number(view.stage.cast[id]?.role === 'host');
  return best(view.others, closeness)?.id;
}

export function toNearest(view: View, intent: Intent): Intent {
  return intent.target ? intent : { ...intent, target: nearestListener(view) };
}

/** The beliefs that would be news to anybody: not where people are standing, or what is plain to see. */
export function tellable(view: View): Claim[] {
  const claims = new Map<string, Claim>();
  for (const { claim } of view.self.beliefs) {
    const item = claim.kind === 'at' ? claim.thing : 'item' in claim ? claim.item : undefined;
    const matters =
      claim.kind === 'secret' || isKind(view.stage, item, 'treasure') || isKind(view.stage, item, 'key');
    const onShow = claim.kind === 'at' && isKind(view.stage, claim.place, 'container');
    if (matters && !onShow) claims.set(claimKey(claim), claim);
  }
  return [...claims.values()];
}

export function* speak({ world, actor, view, intent, roll, show }: Attempt): Step<boolean> {
  const whispered = intent.verb === 'whisper';
  const listener = intent.target ?? nearestListener(view);
  if (intent.claim && listener) {
    const claim = beliefIn(actor, intent.claim)?.claim ?? intent.claim;
    const manner = whispered ? 'whispered' : 'aloud';
    const { event, believed } = state(world, actor, {
      listener,
      claim,
      manner,
      speech: intent.speech,
      lie: roll,
    });
    yield* drawRetort(world, event, listener);
    return believed;
  }
  const reach = whispered && listener ? ({ to: 'ear', listener } as const) : ROOM;
  const event = show({ kind: 'spoke', actor: actor.id, target: intent.target, whispered }, reach);
  // Agents' remarks to the room are left unanswered, or the room would never be quiet. So are those between players.
  const isLonePlayer =
    isPlayer(world.stage, actor.id) && !view.others.some(({ id }) => isPlayer(world.stage, id));
  if (listener && (intent.target || isLonePlayer)) yield* drawRetort(world, event, listener);
  return true;
}

function telling(verb: 'tell' | 'whisper', view: View): Intent[] {
  const claims = tellable(view);
  return view.others.flatMap(({ id }) => claims.map((claim) => ({ verb, target: id, claim })));
}

export const say: Verb = {
  cost: 'talk',
  offers: (view) => atEachPerson(view, 'say'),
  refuse(view, { target, claim }) {
    if (claim && !isWellFormed(view, claim)) return { why: 'needs', what: 'claim' };
    return target || claim ? refuseUnlessInSight(view, target) : undefined;
  },
  // Telling a claim that one does not believe is a lie, whichever verb it is told with.
  check(view, intent) {
    const listener = faceIn(view, intent.target);
    return listener && intent.claim && !beliefIn(view.self, intent.claim)
      ? lieCheck(view, intent, listener)
      : undefined;
  },
  resolve: speak,
};

export const tell: Verb = {
  ...say,
  offers: (view) => telling('tell', view),
  complete: toNearest,
  refuse: (view, intent) =>
    refuseUnlessInSight(view, intent.target) ??
    (intent.claim ? say.refuse?.(view, intent) : { why: 'needs', what: 'claim' }),
};

export const whisper: Verb = {
  ...say,
  offers: (view) => telling('whisper', view),
  refuse(view, intent) {
    const listener = faceIn(view, intent.target);
    if (!listener) return refuseUnlessInSight(view, intent.target);
    return listener.place === view.self.place ? say.refuse?.(view, intent) : { why: 'far', id: listener.id };
  },
};
