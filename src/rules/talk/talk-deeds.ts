import { beliefIn, isFirsthand, tellerOf } from '../../engine/beliefs.ts';
import { type Claim, sameClaim } from '../../engine/claims.ts';
import { type DeedRules, NOTHING_NEW } from '../../engine/deed-rule.ts';
import type { DeedOf, Percept } from '../../engine/events.ts';
import type { Id } from '../../engine/id.ts';
import { isPlayer } from '../../engine/stage.ts';
import type { View } from '../../engine/view.ts';
import type { Cue } from '../../language/cue.ts';
import type { Line } from '../../language/line.ts';
import { mentionsIn } from '../../language/reading/nouns.ts';
import { wordsOf } from '../../language/reading/words.ts';
import { fillPhrase, type Perspective } from '../../language/template.ts';
import { shuns } from '../planning/recall.ts';
import { changeOfStory, contradictionCue, noteAccount } from './accounts.ts';
import { opinions } from './opinions.ts';

declare module '../../engine/events.ts' {
  interface Deeds {
    /** `topic` is one of the speaker's life. */
    answered: { target: Id; topic?: Id };
    /** A line that an author has given them. */
    declaimed: { target?: Id };
    shrugged: { target: Id; topic?: Id };
    /** `knowsBetter` when it was well told, and would have done for anybody who had not seen otherwise. */
    doubted: { target: Id; claim: Claim; knowsBetter?: boolean };
  }
}

export function topicPhrase(topic: Id | undefined, target: Id, perspective: Perspective): string {
  if (topic === undefined) return 'for news';
  return fillPhrase(
    topic === target ? 'about {topic.themself}' : 'about {topic.object}',
    { topic },
    perspective,
  );
}

function onHearing({ self }: View, { actor, claim }: DeedOf<'told'>): Cue['situations'] {
  const sources = self.beliefs.filter((belief) => sameClaim(belief.claim, claim));
  if ('who' in claim && claim.who === self.id) {
    return [
      claim.kind === 'secret'
        ? 'heard.own-secret'
        : beliefIn(self, claim)
          ? 'accused.guilty'
          : 'accused.innocent',
    ];
  }
  if (sources.some((belief) => isFirsthand(belief) || tellerOf(belief) !== actor)) return ['heard.known'];
  return [sources.length === 0 ? 'heard.doubt' : claim.kind === 'secret' ? 'heard.secret' : 'heard'];
}

function onRemark(deed: DeedOf<'spoke'>, view: View, { speech }: Percept): Cue {
  const { actor, tone, account } = deed;
  if (account)
    return (
      contradictionCue(view, deed) ?? {
        situations: [`enquired.${account.about}`, 'chat'],
        slots: { answer: account.answer },
      }
    );
  const words = wordsOf(speech ?? '');
  const topic = mentionsIn(words, { view }).find(({ id }) => id !== view.self.id)?.id;
  const isGreeting = tone === 'greeting' || speech === undefined;

  return {
    situations: [
      shuns(view, actor) && 'cold',
      tone && tone !== 'greeting' && `heard.${tone}`,
      ...(topic ? opinions(view, actor, topic) : []),
      isGreeting && 'hello',
      'chat',
    ],
    slots: { topic },
  };
}

export type TalkDeed = 'spoke' | 'declaimed' | 'told' | 'lied' | 'answered' | 'shrugged' | 'doubted';

/** An unquoted retort or shrug between two other people is not worth reporting. */
function onlyToItsHearer(
  { sentence }: { sentence: Line[] },
  { deed }: { deed: { actor: Id; target?: Id } },
  { self }: View,
): Line[] {
  return deed.target === self.id || deed.actor === self.id ? sentence : [];
}

export const TALK_DEEDS: DeedRules<TalkDeed> = {
  spoke: {
    traits: ['talk', 'spoken', 'passing', 'public'],
    shows: NOTHING_NEW,
    affects: noteAccount,
    words: {
      tellings: {
        'spoke.you': ['You greet {target.object}.'],
        'spoke.greeting': ['{actor} [greet] {target.object}.'],
        'spoke.apology.you': ['You tell {target.object} that you are sorry.'],
        'spoke.compliment.you': ['You find something kind to say to {target.object}.'],
        'spoke.insult.you': ['You tell {target.object} what you think of {target.them}.'],
        'spoke.concern.you': ['You let {target.object} see that you are sorry for {target.them}.'],
        'spoke.confidence.you': ['You tell {target.object} what is on your mind.'],
        'spoke.affection.you': ['You let {target.object} know that you are fond of {target.them}.'],
        'spoke.reproach.you': ['You take {target.object} to task.'],
        'spoke.room.you': ['You clear your throat.'],
        'spoke.whispered.you': ['You lean towards {target.object} and murmur a greeting.'],
      },
      variety({ actor, target, whispered, tone }, { stage, self }) {
        if (target && actor === self.id && tone && !['greeting', 'threat'].includes(tone)) return [tone];
        if (target && actor !== self.id && isPlayer(stage, actor)) return ['greeting'];
        return [target ? whispered && 'whispered' : 'room'];
      },
      salience: 'minor',
      retort: onRemark,
    },
  },
  told: {
    traits: ['talk', 'spoken', 'public'],
    shows: NOTHING_NEW,
    words: {
      tellings: {
        told: ['{actor} [tell] {target.object} that {claim}.'],
        'told.heard': ['{actor} [tell] {target.object} that {claim}, or so {from} [say].'],
        'told.guess': ['{actor} [tell] {target.object} {actor.their} suspicion that {claim}.'],
        'told.whispered': ['{actor} [whisper] to {target.object} that {claim}.'],
      },
      variety: ({ whispered, basis, from }) => [
        whispered ? 'whispered' : basis === 'guess' ? 'guess' : from && 'heard',
      ],
      // What goes into the journal must have been shown.
      salience: ({ actor, claim }, { self, round }) =>
        ('who' in claim && claim.who === self.id) ||
        self.beliefs.some(
          (belief) =>
            belief.round >= round - 1 && tellerOf(belief) === actor && sameClaim(belief.claim, claim),
        )
          ? 'essential'
          : 'notable',
      recap({ actor, claim, from, basis }, _, reader) {
        const startsRumour = actor !== reader && 'who' in claim && claim.who === reader && from === undefined;
        return (
          startsRumour &&
          `{actor} ${basis === 'guess' ? 'confided to {target.object} a suspicion' : 'told {target.object}'} that {claim}`
        );
      },
      retort: (deed, view) => changeOfStory(view, deed) ?? { situations: onHearing(view, deed) },
    },
  },
  declaimed: {
    traits: ['talk', 'public'],
    shows: NOTHING_NEW,
    words: { tellings: {}, salience: 'essential' },
  },
  lied: {
    traits: [],
    shows: NOTHING_NEW,
    words: {
      tellings: {},
      salience: 'notable',
      roll: 'lie to',
      recap: ({ success }) =>
        `{actor} lied to {target.object} that {claim}${success ? '' : ', and [was] not believed'}`,
    },
  },
  answered: {
    traits: ['talk', 'answer', 'passing', 'public'],
    shows: NOTHING_NEW,
    words: {
      tellings: {
        answered: ['{actor} [give] {target.object} a long look.', '{actor} [take] that in.'],
      },
      salience: 'minor',
      lines: onlyToItsHearer,
    },
  },
  shrugged: {
    traits: ['talk', 'answer', 'public'],
    shows: NOTHING_NEW,
    words: {
      tellings: {
        shrugged: [
          '{actor} [have] nothing more to say {about}.',
          '{actor} can tell {target.object} nothing further {about}.',
        ],
        'shrugged.news': ['{actor} [have] no more news.'],
      },
      variety: ({ topic }) => [!topic && 'news'],
      slots: ({ topic, actor }, perspective) => ({ about: topicPhrase(topic, actor, perspective) }),
      salience: 'minor',
      lines: onlyToItsHearer,
    },
  },
  doubted: {
    traits: ['answer', 'public'],
    shows: NOTHING_NEW,
    words: {
      tellings: {
        doubted: ['{actor} [do] not believe a word of it.', '{actor} [be] not taken in.'],
        'doubted.knows': [
          'It is well told, and would have worked on anybody else. {actor} [happen] to know better.',
        ],
      },
      variety: ({ knowsBetter }) => [knowsBetter && 'knows'],
      salience: 'notable',
    },
  },
};
