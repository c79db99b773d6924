import {
  type Action,
  type Attempt,
  atEachPerson,
  refuseUnlessInSight,
  theTarget,
} from '../../engine/action.ts';
import { beliefIn, learn } from '../../engine/beliefs.ts';
import type { Intent, Tone } from '../../engine/intent.ts';
import { ROOM } from '../../engine/perception.ts';
import type { Step } from '../../engine/requests.ts';
import { isPlayer } from '../../engine/stage.ts';
import { faceIn, type View } from '../../engine/view.ts';
import { isFairGuess } from '../crime/charges.ts';
import { drawAnswer, drawRetort, isWellFormed, lieCheck, state, tellable } from './conversation.ts';
import { nearestListener, toNearest } from './listeners.ts';
import { inTone, readRemark, whispered } from './read-speech.ts';
import { readApproach, readSaying, readTell } from './read-talk.ts';
import { TALK_DEEDS, type TalkDeed } from './talk-deeds.ts';
import { claimCue } from './telling-cue.ts';

/** An honest inference is passed on as a guess. Whoever sets out to deceive is lying all the same. */
function isGuess(view: View, { verb, claim }: Intent): boolean {
  return verb !== 'deceive' && claim !== undefined && !beliefIn(view.self, claim) && isFairGuess(view, claim);
}

export function* speak({ world, actor, view, intent, roll, show }: Attempt): Step<boolean> {
  const whispered = intent.verb === 'whisper';
  const listener = intent.target ?? nearestListener(view);
  if (intent.claim && listener) {
    if (!roll && isGuess(view, intent)) learn(actor, intent.claim, { how: 'guessed' }, world.round);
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
  if (whispered && listener && intent.question) {
    yield* drawAnswer(
      world,
      show({ kind: 'asked', actor: actor.id, target: listener, topic: intent.topic }, reach),
      listener,
      intent.topic,
    );
    return true;
  }
  const event = show(
    {
      kind: 'spoke',
      actor: actor.id,
      target: intent.target,
      whispered,
      tone: intent.tone,
      account: intent.account,
    },
    reach,
  );
  // Agents' remarks to the room are left unanswered, or the room would never be quiet. So are those between players.
  const isLonePlayer =
    isPlayer(world.stage, actor.id) && !view.others.some(({ id }) => isPlayer(world.stage, id));
  if (listener && (intent.target || isLonePlayer)) yield* drawRetort(world, event, listener);
  return true;
}

const TONE_LABELS: Record<Tone, string> = {
  greeting: '[greet] {target.object}',
  apology: '[apologise] to {target.object}',
  compliment: '[compliment] {target.object}',
  insult: '[insult] {target.object}',
  threat: '[threaten] {target.object}',
  concern: '[sympathise] with {target.object}',
  confidence: '[confide] in {target.object}',
  affection: '[speak] fondly to {target.object}',
  reproach: '[reproach] {target.object}',
};

function telling(verb: 'tell' | 'whisper', view: View): Intent[] {
  const claims = tellable(view);
  return view.others.flatMap(({ id }) => claims.map((claim) => ({ verb, target: id, claim })));
}

export const say: Action<TalkDeed> = {
  cost: 'talk',
  offers: (view) => atEachPerson(view, 'say'),
  refuse(view, { target, claim }) {
    if (claim && !isWellFormed(view, claim)) return { why: 'needs', what: 'claim' };
    return target || claim ? refuseUnlessInSight(view, target) : undefined;
  },
  // Telling a claim that one does not believe is a lie, whichever verb it is told with.
  check(view, intent) {
    const listener = faceIn(view, intent.target);
    return listener && intent.claim && !beliefIn(view.self, intent.claim) && !isGuess(view, intent)
      ? lieCheck(view, intent, listener)
      : undefined;
  },
  resolve: speak,

  omen: () => 10,
  deeds: TALK_DEEDS,
  words: {
    group: 'Ask',
    label({ target, claim, speech, tone, account }) {
      if (account && target) return '[tell] {target.object} about {actor.themself}';
      if (claim) return '[tell] {target.object} {claim}';
      if (tone && target) return TONE_LABELS[tone];
      return speech
        ? `[say] ${target ? 'to {target.object}' : 'aloud'}`
        : target
          ? '[greet] {target.object}'
          : '[speak]';
    },
    command: 'talk to',
    senses: {
      say: { talks: true, read: readSaying },
      talk: { talks: true, read: readApproach },
      chat: { spoken: 'only', read: (clause) => readRemark(clause) },
      report: { spoken: 'only', read: (clause) => readRemark(clause, true) },
      greeting: inTone('greeting'),
      apology: inTone('apology'),
      compliment: inTone('compliment'),
      insult: inTone('insult'),
      concern: inTone('concern'),
      confidence: inTone('confidence'),
      affection: inTone('affection'),
      reproach: inTone('reproach'),
    },
    cue: claimCue,
  },
};

export const tell: Action = {
  ...say,
  offers: (view) => telling('tell', view),
  complete: toNearest,
  refuse: (view, intent) =>
    refuseUnlessInSight(view, intent.target) ??
    (intent.claim ? say.refuse?.(view, intent) : { why: 'needs', what: 'claim' }),
  words: {
    group: 'Tell',
    label: '[tell] {target.object} {claim}',
    command: 'tell',
    senses: { tell: { talks: true, read: readTell } },
    cue: claimCue,
  },
};

export const whisper: Action = {
  ...say,
  offers: (view) => telling('whisper', view),
  approaches: theTarget,
  refuse(view, intent) {
    const listener = faceIn(view, intent.target);
    if (!listener) return refuseUnlessInSight(view, intent.target);
    // A player goes over to say it.
    return listener.place === view.self.place || isPlayer(view.stage, view.self.id)
      ? say.refuse?.(view, intent)
      : { why: 'far', id: listener.id };
  },
  words: {
    group: 'Tell',
    label: '[whisper] to {target.object} {claim}',
    command: 'whisper to',
    senses: {
      whisper: {
        talks: true,
        read: (clause) => {
          const said = readSaying(clause);
          return said && whispered(said, clause.scene.view);
        },
      },
    },
    cue: claimCue,
  },
};
