import type { Enquiry } from '../../engine/acquaintance.ts';
import { type Action, refuseUnlessInSight } from '../../engine/action.ts';
import { NOTHING_NEW } from '../../engine/deed-rule.ts';
import type { Id } from '../../engine/id.ts';
import type { Intent } from '../../engine/intent.ts';
import { ROOM } from '../../engine/perception.ts';
import type { View } from '../../engine/view.ts';
import { spelt } from '../../language/commands.ts';
import { cueFor } from '../../language/cue.ts';
import { literal, withProperNames } from '../../language/naming.ts';
import { wordsOf } from '../../language/reading/words.ts';
import type { Perspective } from '../../language/template.ts';
import { fillPhrase } from '../../language/template.ts';
import { drawAnswer } from './conversation.ts';
import { toNearest } from './listeners.ts';
import { asksForNews, readQuestion } from './read-speech.ts';
import { readAsk } from './read-talk.ts';
import { topicPhrase } from './talk-deeds.ts';

declare module '../../engine/events.ts' {
  interface Deeds {
    /** `question` is for one that was told of and not quoted. */
    asked: { target: Id; topic?: Id; question?: string; lead?: Id; enquiry?: Enquiry };
  }
}

const ENQUIRY_PHRASES: Record<Enquiry, string> = {
  business: 'what brings {target.object} here',
  trade: 'what {target} [do] for a living',
  origin: 'where {target} [be] from',
  name: 'what {target} [be] called',
};

function leadName({ target = '', lead }: Intent, { self }: View): string | undefined {
  const name = self.leads[target]?.find(({ id }) => id === lead)?.name;
  return name && literal(name);
}

/** "If he knows me" is told as "if he knows you". */
function retold(question: string, actor: Id, perspective: Perspective): string {
  const own: Record<string, string> = {
    me: '{actor.object}',
    my: "{actor's}",
    i: '{actor}',
    'i am': '{actor} [be]',
    "i'm": '{actor} [be]',
  };
  return fillPhrase(
    withProperNames(literal(question), perspective.stage).replace(
      /\b(i am|i'm|me|my|i)\b/gi,
      (word) => own[word.toLowerCase()] ?? word,
    ),
    { actor },
    perspective,
  );
}

export const ask: Action<'asked'> = {
  cost: 'talk',
  offers({ stage, others, self }) {
    const topics = [undefined, ...Object.keys(stage.items), ...Object.keys(stage.cast)];
    return others.flatMap(({ id: target }): Intent[] => [
      ...(self.leads[target] ?? []).map(({ id }): Intent => ({ verb: 'ask', target, lead: id })),
      ...topics.map((topic): Intent => ({ verb: 'ask', target, topic })),
    ]);
  },
  complete(view, asking) {
    const intent = toNearest(view, asking);
    const name = leadName(intent, view);
    return name ? { ...intent, question: `about ${name}` } : intent;
  },
  refuse: (view, { target }) => refuseUnlessInSight(view, target),
  *resolve({ world, actor, intent: { topic, question, lead, enquiry }, target, show }) {
    const event = show({ kind: 'asked', actor: actor.id, target, topic, question, lead, enquiry }, ROOM);
    yield* drawAnswer(world, event, target, topic);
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
        slots: ({ actor, topic, target, question, enquiry }, perspective) => ({
          about: enquiry
            ? fillPhrase(ENQUIRY_PHRASES[enquiry], { target }, perspective)
            : question
              ? retold(question, actor, perspective)
              : topicPhrase(topic, target, perspective),
        }),
        salience: 'minor',
      },
    },
  },
  words: {
    group: 'Ask',
    label({ topic, target, speech, question, enquiry }, { stage }) {
      if (enquiry) return `[ask] {target.object} ${ENQUIRY_PHRASES[enquiry]}`;
      if (question) return `[ask] {target.object} ${withProperNames(literal(question), stage)}`;
      if (topic)
        return `[ask] {target.object} about {${topic === target ? 'target.themself' : 'topic.object'}}`;
      return `[ask] {target.object} ${speech && !asksForNews(wordsOf(speech)) ? 'that' : 'for news'}`;
    },
    ownLabel: (intent, view) =>
      leadName(intent, view) && `ask {target.object} about ${leadName(intent, view)}`,
    command: (intent, view) =>
      spelt('ask', intent, view) + (intent.lead ? ` about ${leadName(intent, view)}` : ''),
    senses: { ask: { talks: true, read: readAsk }, question: { spoken: 'only', read: readQuestion } },
    cue: ({ target, topic, enquiry }) =>
      cueFor(
        enquiry && enquiry !== 'name' ? `enquire.${enquiry}` : topic ? 'ask.about' : 'ask.news',
        target,
        { topic },
      ),
  },
};
