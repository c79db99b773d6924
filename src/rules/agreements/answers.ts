import type { Action } from '../../engine/action.ts';
import { atEachPerson, refuseUnlessInSight } from '../../engine/action.ts';
import type { Agreement } from '../../engine/agreements.ts';
import { NOTHING_NEW } from '../../engine/deed-rule.ts';
import type { Id } from '../../engine/id.ts';
import type { Intent } from '../../engine/intent.ts';
import type { View } from '../../engine/view.ts';
import { personOf } from '../../engine/world.ts';
import { cueFor } from '../../language/cue.ts';
import type { Clause } from '../../language/reading/clause.ts';
import { coinsIn, firstOf, mentionsIn, type Scene } from '../../language/reading/nouns.ts';
import { anyOf, wordsOf } from '../../language/reading/words.ts';
import { drawRetort } from '../talk/conversation.ts';
import { readRemark } from '../talk/read-speech.ts';
import type { Owed } from './records.ts';
import { counterpart, offerTo, owedBy, setAnswer } from './records.ts';
import { breakWord, seal } from './settling.ts';

declare module '../../engine/events.ts' {
  interface Deeds {
    accepted: { target: Id };
    declined: { target: Id };
  }
}

const callsItOff = anyOf(
  'off|cancel|out of (the|this|our)|back out|go(ing)? back on|renege|keep(ing)? it all',
);

/** The offer that some words answer: the addressee's, or with nobody named, the latest. */
function offerMeant({ person, isAddressed, scene: { view, addressee } }: Clause): Agreement | undefined {
  return offerTo(view.self, isAddressed ? addressee : person);
}

function toLatestOfferer({ self }: View, intent: Intent): Intent {
  return { ...intent, target: intent.target ?? offerTo(self)?.with };
}

function promiseTo({ self }: View, other: Id | undefined): Owed | undefined {
  return owedBy(self).find(({ agreement }) => agreement.with === other);
}

export const accept: Action<'accepted'> = {
  cost: 'talk',
  offers: (view) => atEachPerson(view, 'accept'),
  complete: toLatestOfferer,
  refuse: (view, { target }) =>
    target && offerTo(view.self, target) ? refuseUnlessInSight(view, target) : { why: 'no-offer' },
  *resolve({ world, actor, target, show }) {
    const agreement = offerTo(actor, target) as Agreement;
    yield* drawRetort(
      world,
      show({ kind: 'accepted', actor: actor.id, target }, { to: 'ear', listener: target }),
      target,
    );
    seal(world, personOf(world, target), counterpart(world, agreement));
    return true;
  },
  omen: () => 35,
  deeds: {
    accepted: {
      traits: ['talk', 'spoken', 'discreet'],
      shows: NOTHING_NEW,
      words: {
        tellings: { accepted: ['{actor} [shake] hands with {target.object}.'] },
        salience: 'notable',
        retort: () => cueFor('deal.sealed'),
      },
    },
  },
  words: {
    group: 'Bargain with',
    label: "[accept] {target's} offer",
    command: 'accept',
    senses: {
      accept: {
        spoken: 'only',
        read(clause) {
          const target = offerMeant(clause)?.with;
          return target ? { verb: 'accept', target, speech: clause.speech } : readRemark(clause);
        },
      },
    },
    cue: ({ target }) => cueFor('deal.yes', target),
  },
};

/** Turns down an offer, or with none to turn down, goes back on a promise. */
export const decline: Action<'declined'> = {
  cost: 'talk',
  offers: (view) => atEachPerson(view, 'decline'),
  complete: toLatestOfferer,
  refuse: (view, { target }) =>
    target && (offerTo(view.self, target) || promiseTo(view, target))
      ? refuseUnlessInSight(view, target)
      : { why: 'no-offer' },
  *resolve({ world, actor, view, target, show }) {
    const [offer, promise] = [offerTo(actor, target), promiseTo(view, target)];
    const event = show({ kind: 'declined', actor: actor.id, target }, { to: 'ear', listener: target });
    if (offer) setAnswer(world, offer, 'declined');
    else if (promise) breakWord(world, actor, promise);
    yield* drawRetort(world, event, target);
    return true;
  },
  omen: () => 0,
  deeds: {
    declined: {
      traits: ['talk', 'spoken', 'discreet'],
      shows: NOTHING_NEW,
      words: {
        tellings: { declined: ['{actor} [tell] {target.object} that there is no deal.'] },
        salience: 'minor',
        retort: (_, { self }) =>
          cueFor(self.recent.at(-1)?.deed.kind === 'broke' ? 'deal.wronged' : 'deal.spurned'),
      },
    },
  },
  words: {
    group: 'Bargain with',
    label: "[decline] {target's} offer",
    ownLabel: ({ target }, { self }) =>
      offerTo(self, target) ? undefined : 'go back on your word to {target.object}',
    command: 'decline',
    senses: {
      decline: {
        spoken: 'only',
        read(clause) {
          const {
            words,
            speech,
            person,
            scene: { view, addressee },
          } = clause;
          const partner = person ?? addressee;
          const target =
            offerMeant(clause)?.with ?? (callsItOff(words) && promiseTo(view, partner) ? partner : undefined);
          return target ? { verb: 'decline', target, speech } : readRemark(clause);
        },
      },
    },
    cue: ({ target }) => cueFor('deal.no.price', target),
  },
};

const CLOSES_ON_ASSENT =
  /(^|[,.;!] *)((but|so|then|fine|okay|ok|all right|alright|very well),? )*((it['’]?s a |(we|you) (have|got) a )?deal|done( and done)?|agreed|you['’]?re on|i accept)[.!"” ]*$/i;

/** With no offer standing, these are only surprise. */
const FLAT_REFUSAL = /^(no way|never|no chance|absolutely not|certainly not)[.! ]*$/i;

/** However a speech grumbles on the way, one that ends in "deal" takes the offer that stands. A flat no declines it. */
export function readAnswerToOffer(line: string, scene: Scene): Intent | undefined {
  const { view } = scene;
  const latest = offerTo(view.self)?.with;
  if (latest && FLAT_REFUSAL.test(line)) return { verb: 'decline', target: latest, speech: line };
  const words = wordsOf(line);
  const named = firstOf(mentionsIn(words, { view }), 'person');
  // Conditions or a sum make it a counter-offer.
  const isPlain = !anyOf('if|unless|only|make it|provided|not|no')(words) && !coinsIn(words);
  const target = isPlain && CLOSES_ON_ASSENT.test(line) ? offerTo(view.self, named)?.with : undefined;
  return target ? { verb: 'accept', target, speech: line.replace(/^["“]|["”]$/g, '') } : undefined;
}
