import { basisOf, beliefIn, tellerOf } from '../../engine/beliefs.ts';
import { skillCheck } from '../../engine/checks.ts';
import { type Claim, claimKey, mentions, thingIn } from '../../engine/claims.ts';
import { declaredAction } from '../../engine/declared.ts';
import { type Check, type Roll, rollCheck } from '../../engine/dice.ts';
import { type Deed, type Event, perceive } from '../../engine/events.ts';
import { knowsBetter, spread } from '../../engine/hearsay.ts';
import type { Id } from '../../engine/id.ts';
import type { Intent } from '../../engine/intent.ts';
import { hasAudience, only, ROOM, record } from '../../engine/perception.ts';
import { type Reply, request, type Step } from '../../engine/requests.ts';
import { isKind, isOutsider, isPlayer, itemIs, named, passiveOf } from '../../engine/stage.ts';
import { type Face, faceIn, type View, viewOf } from '../../engine/view.ts';
import { firstTime, is, type Person, personOf, shiftTrust, type World } from '../../engine/world.ts';
import { swornBasisOf } from '../crime/charges.ts';
import { contradictionCue } from './accounts.ts';

/** Deception against the listener's Insight, eased or hardened by what they think of the liar. */
export function lieCheck(view: View, intent: Intent, listener: Face): Check {
  const modifiers = listener.regard === 0 ? [] : [{ name: 'trust', value: 2 * listener.regard }];
  if (listener.conditions.includes('merry')) modifiers.push({ name: 'drink', value: 2 });
  return skillCheck(
    view,
    intent,
    ['Deception', 'Performance'],
    passiveOf(view.stage, listener.id, 'Insight'),
    { modifiers },
  );
}

export interface Statement {
  listener: Id;
  claim: Claim;
  manner: 'aloud' | 'whispered' | 'accusing';
  speech?: string;
  /** The Deception roll, when the speaker does not believe the claim. */
  lie?: Roll;
}

/** Tells a claim, true or not. `believed` is whether it got past the listener. */
export function state(
  world: World,
  speaker: Person,
  statement: Statement,
): { event: Event; believed: boolean } {
  const { listener: target, claim, manner, speech, lie } = statement;
  const actor = speaker.id;
  const held = beliefIn(speaker, claim);
  const basis = held ? (manner === 'accusing' ? swornBasisOf : basisOf)(held) : 'saw';
  const whispered = manner === 'whispered';
  const deed: Deed =
    manner === 'accusing' && 'who' in claim
      ? { kind: 'accused', actor, target: claim.who, claim, basis }
      : { kind: 'told', actor, target, claim, basis, from: held && tellerOf(held), whispered };
  const event = record(world, deed, whispered ? { to: 'ear', listener: target } : ROOM, { speech });

  firstTime(speaker, toldKey(target, claim));
  if (lie) firstTime(speaker, `invented ${claimKey(claim)}`);

  const listener = personOf(world, target);
  const accused = 'who' in claim && claim.who === target;
  const isSworn = deed.kind === 'accused';
  const believed = lie?.success !== false && !knowsBetter(world, listener, claim, isSworn);
  if (lie)
    record(world, { kind: 'lied', actor, target, claim, success: believed }, only(actor), { roll: lie });
  if (lie?.success !== false) spread(world, event, claim, basis, isSworn);
  if (!believed && !accused) {
    record(
      world,
      { kind: 'doubted', actor: target, target: actor, claim, knowsBetter: lie?.success !== false },
      only(actor, target),
    );
    if (lie) shiftTrust(listener, actor, -2);
  }
  return { event, believed };
}

function* askForReply(world: World, event: Event, id: Id): Step<Reply | undefined> {
  const to = perceive(event, id);
  if (!to || isPlayer(world.stage, id) || id === event.deed.actor) return undefined;
  return yield* request('reply', { view: viewOf(world, id), to });
}

/** Lets the first of some bystanders who has anything to say to an exchange say it. */
function* drawCutIn(world: World, event: Event, listener: Id, bystanders: Id[]): Step {
  for (const id of bystanders.filter(
    (each) => !isOutsider(world.stage, each) && !is(personOf(world, each), 'hidden', world.round),
  )) {
    const speech = (yield* askForReply(world, event, id))?.speech;
    if (speech)
      return void record(world, { kind: 'answered', actor: id, target: listener }, only(...event.witnesses), {
        speech,
      });
  }
}

/** Lets the one who was addressed say something back. */
export function* drawRetort(world: World, event: Event, id: Id): Step<Reply | undefined> {
  const reply = hasAudience(world, event) ? yield* askForReply(world, event, id) : undefined;
  if (!reply) return undefined;
  const { deed, witnesses } = event;
  // An answer carries as far as what it answers did.
  record(world, { kind: 'answered', actor: id, target: deed.actor }, only(...witnesses), {
    speech: reply.speech,
  });
  world.stage.rules.afterReply(
    world,
    personOf(world, id),
    personOf(world, deed.actor),
    deed.kind === 'bargained' ? { ...reply, terms: undefined } : reply,
  );
  const hasCaught = (each: Id): boolean =>
    deed.kind === 'spoke' && contradictionCue(viewOf(world, each), deed) !== undefined;
  if (!hasCaught(id)) yield* drawCutIn(world, event, deed.actor, witnesses.filter(hasCaught));
  return reply;
}

export function isWellFormed(view: View, claim: Claim): boolean {
  // A secret's text is free, so one that the speaker does not hold would be a fact of their own making.
  if (claim.kind === 'secret') return beliefIn(view.self, claim) !== undefined;
  const { cast, items, places, facts } = view.stage;
  if (claim.kind === 'fact') return Object.hasOwn(facts, claim.fact);
  if ('other' in claim) return claim.who !== claim.other && mentions(claim).every((id) => id in cast);
  if (claim.kind === 'did') {
    const declared = declaredAction(view.stage, claim.action);
    return (
      declared !== undefined &&
      claim.who in cast &&
      (declared.target ? named(view.stage, claim.target ?? '') !== undefined : !claim.target)
    );
  }
  if (claim.kind === 'at')
    return named(view.stage, claim.thing) !== undefined && (claim.place in places || claim.place in items);
  return claim.item in items && mentions(claim).every((id) => id in cast || id === claim.item);
}

/** Lets the one who was questioned tell what they believe, lie, or have nothing to say. */
export function* drawAnswer(world: World, event: Event, id: Id, topic?: Id): Step {
  const reply = yield* askForReply(world, event, id);
  if (!reply) return;
  const asker = event.deed.actor;
  const answer = giveAnswer(world, reply, id, event, topic);
  world.stage.rules.afterReply(world, personOf(world, id), personOf(world, asker), reply);
  if (!isPlayer(world.stage, asker)) return;
  const bystanders = event.witnesses.filter((each) => each !== id && !isPlayer(world.stage, each));
  if (reply.topic) yield* drawCutIn(world, answer, asker, bystanders);
  else if (
    topic &&
    bystanders.includes(topic) &&
    answer.witnesses.includes(topic) &&
    firstTime(personOf(world, topic), 'overheard')
  )
    yield* drawCutIn(world, event, asker, [topic]);
}

function giveAnswer(world: World, reply: Reply, id: Id, question: Event, topic: Id | undefined): Event {
  const { speech } = reply;
  const asker = question.deed.actor;
  const wasWhispered = question.glimpsers.length > 0;
  const view = viewOf(world, id);
  const face = faceIn(view, asker);
  if (!reply.claim || !face || !isWellFormed(view, reply.claim)) {
    return record(
      world,
      reply.topic && speech
        ? { kind: 'answered', actor: id, target: asker, topic: reply.topic }
        : { kind: 'shrugged', actor: id, target: asker, topic },
      wasWhispered ? only(...question.witnesses) : ROOM,
      { speech },
    );
  }
  const held = beliefIn(view.self, reply.claim);
  const claim = held?.claim ?? reply.claim;
  const lie = held
    ? undefined
    : rollCheck(lieCheck(view, { verb: 'deceive' }, face), world, id, `deceive ${asker}`);
  const manner =
    (wasWhispered || claim.kind === 'secret') && face.place === view.self.place ? 'whispered' : 'aloud';
  return state(world, view.self, { listener: asker, claim, manner, speech, lie }).event;
}

/** How a speaker remembers having told somebody something. */
export function toldKey(listener: Id, claim: Claim): string {
  return `told ${listener} ${claimKey(claim)}`;
}

/** The beliefs that would be news to anybody: not where people are standing, or what is plain to see. */
export function tellable(view: View): Claim[] {
  const claims = new Map<string, Claim>();
  for (const { claim } of view.self.beliefs) {
    const thing = thingIn(claim);
    const matters = thing === undefined || itemIs(view.stage, thing, 'notable');
    const onShow = claim.kind === 'at' && isKind(view.stage, claim.place, 'container');
    if (matters && !onShow) claims.set(claimKey(claim), claim);
  }
  return [...claims.values()];
}
