import { type Action, type Attempt, atEachPerson, refuseUnlessInSight } from '../../engine/action.ts';
import { beliefIn } from '../../engine/beliefs.ts';
import type { Intent } from '../../engine/intent.ts';
import { ROOM } from '../../engine/perception.ts';
import type { Step } from '../../engine/requests.ts';
import { isPlayer } from '../../engine/stage.ts';
import { faceIn, type View } from '../../engine/view.ts';
import { anyOf } from '../../language/reading/words.ts';
import { drawRetort, isWellFormed, lieCheck, state, tellable } from './conversation.ts';
import { nearestListener, toNearest } from './listeners.ts';
import { readAsk, readTell, saying } from './read-talk.ts';
import { TALK_DEEDS, type TalkDeed } from './talk-deeds.ts';
import { claimCue } from './telling-cue.ts';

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
    return listener && intent.claim && !beliefIn(view.self, intent.claim)
      ? lieCheck(view, intent, listener)
      : undefined;
  },
  resolve: speak,

  omen: () => 10,
  deeds: TALK_DEEDS,
  words: {
    group: 'Ask',
    label: ({ target, claim }) =>
      claim ? '[tell] {target.object} {claim}' : target ? '[greet] {target.object}' : '[speak]',
    command: 'talk to',
    senses: {
      say: {
        phrases:
          'say|reply|answer|respond|remark|mention|state|greet|thank|compliment|introduce|apologize|apologise|joke|insult',
        talks: true,
        quotes: true,
        read: saying('say'),
      },
      shout: {
        phrases: 'shout|yell|scream|announce|exclaim|declare|call out|cry',
        talks: true,
        quotes: true,
        read: saying('say'),
      },
      talk: {
        phrases:
          'talk|speak|chat|converse|strike up *|start * conversation|make small talk|hit up|hit * up|break the ice|catch up|shoot the breeze|have * word|have * chat',
        talks: true,
        read: (clause) => (anyOf('about')(clause.words) ? readAsk(clause) : saying('say')(clause)),
      },
      gesture: {
        phrases:
          'wink|nod|smile|grin|smirk|shrug|bow|curtsy|wave|laugh|chuckle|sigh|yawn|frown|salute|hug|clap|applaud|toast|challenge|tip * hat|tip * cap|doff|raise * glass|raise * mug|raise * eyebrow|shake * hand|shake hands|high five|pay * compliment|pay * respects|pay * visit',
        read: ({ person }) => ({ verb: 'say', target: person }),
      },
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
    senses: {
      tell: {
        phrases: 'tell|inform|warn|report|let * know|tip off|tip * off|reveal|confess|explain',
        talks: true,
        quotes: true,
        read: readTell,
      },
    },
    cue: claimCue,
  },
};

export const whisper: Action = {
  ...say,
  offers: (view) => telling('whisper', view),
  refuse(view, intent) {
    const listener = faceIn(view, intent.target);
    if (!listener) return refuseUnlessInSight(view, intent.target);
    return listener.place === view.self.place ? say.refuse?.(view, intent) : { why: 'far', id: listener.id };
  },
  words: {
    group: 'Tell',
    label: '[whisper] to {target.object} {claim}',
    command: 'whisper to',
    senses: {
      whisper: {
        phrases: 'whisper|murmur|mutter',
        talks: true,
        quotes: true,
        read: saying('whisper'),
      },
    },
    cue: claimCue,
  },
};
