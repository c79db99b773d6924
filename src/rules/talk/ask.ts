import { type Action, refuseUnlessInSight } from '../../engine/action.ts';
import { NOTHING_NEW } from '../../engine/deed-rule.ts';
import type { Id } from '../../engine/id.ts';
import type { Intent } from '../../engine/intent.ts';
import { ROOM } from '../../engine/perception.ts';
import { cueFor } from '../../language/cue.ts';
import { wordsOf } from '../../language/reading/words.ts';
import { drawAnswer } from './conversation.ts';
import { toNearest } from './listeners.ts';
import { asksForNews, readQuestion } from './read-speech.ts';
import { readAsk } from './read-talk.ts';
import { topicPhrase } from './talk-deeds.ts';

declare module '../../engine/events.ts' {
  interface Deeds {
    asked: { target: Id; topic?: Id };
  }
}

export const ask: Action<'asked'> = {
  cost: 'talk',
  offers({ stage, others }) {
    const topics = [undefined, ...Object.keys(stage.items), ...Object.keys(stage.cast)];
    return others.flatMap(({ id }) => topics.map((topic): Intent => ({ verb: 'ask', target: id, topic })));
  },
  complete: toNearest,
  refuse: (view, { target }) => refuseUnlessInSight(view, target),
  *resolve({ world, actor, intent: { topic }, target, show }) {
    yield* drawAnswer(world, show({ kind: 'asked', actor: actor.id, target, topic }, ROOM), target, topic);
    return true;
  },

  omen: () => 10,
  deeds: {
    asked: {
      traits: ['talk', 'public'],
      shows: NOTHING_NEW,
      words: {
        tellings: {
          asked: ['{actor} [ask] {target.object} {about}.'],
        },
        slots: ({ topic, target }, perspective) => ({ about: topicPhrase(topic, target, perspective) }),
        salience: 'minor',
      },
    },
  },
  words: {
    group: 'Ask',
    label({ topic, target, speech }) {
      if (topic)
        return `[ask] {target.object} about {${topic === target ? 'target.themself' : 'topic.object'}}`;
      return `[ask] {target.object} ${speech && !asksForNews(wordsOf(speech)) ? 'that' : 'for news'}`;
    },
    command: 'ask',
    senses: { ask: { talks: true, read: readAsk }, question: { spoken: 'only', read: readQuestion } },
    cue: ({ target, topic }) => cueFor(topic ? 'ask.about' : 'ask.news', target, { topic }),
  },
};
