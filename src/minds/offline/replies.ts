import type { Lead } from '../../engine/acquaintance.ts';
import { MOST_LEADS } from '../../engine/acquaintance.ts';
import { believedWith } from '../../engine/beliefs.ts';
import type { Percept } from '../../engine/events.ts';
import type { Id } from '../../engine/id.ts';
import type { Reply } from '../../engine/requests.ts';
import { isPlayer } from '../../engine/stage.ts';
import type { View } from '../../engine/view.ts';
import { is, trustIn } from '../../engine/world.ts';
import type { Cue } from '../../language/cue.ts';
import { cueFor } from '../../language/cue.ts';
import { anyOf, wordsOf } from '../../language/reading/words.ts';
import { opening } from '../../language/sentences.ts';
import { asSaidBy, fill, fillPhrase } from '../../language/template.ts';
import { shuns } from '../../rules/planning/recall.ts';
import { contradictionCue, recallCue } from '../../rules/talk/accounts.ts';
import { opinions } from '../../rules/talk/opinions.ts';
import type { Question } from '../../rules/talk/question.ts';
import { saidBack } from '../../rules/talk/said-back.ts';
import { tellingCue } from '../../rules/talk/telling-cue.ts';
import type { Repertoire } from '../../stories/character.ts';
import type { Life, Topic } from '../../stories/life.ts';
import { loreRaisedBy } from '../lore.ts';
import { claimFor, isHoldingBack, secretFor } from './answer.ts';
import { topicAsked } from './topics.ts';
import { lineFor } from './voice.ts';
import { witnessCue } from './witness.ts';

// How a character answers a question with no model: from their beliefs, from their life, or by owning up.

const OPENERS = 3;
const LONGEST_LORE = 400;
const SHORTEST_REMARK = 3;

/** The answers that this listener may be given. */
export function answersOpen({ answers }: Topic, view: View, listener: Id): Topic['answers'] {
  const trust = Math.max(0, trustIn(view.self, listener) + Number(is(view.self, 'merry', view.round)));
  return answers.filter((answer) => answer.trust <= trust);
}

export function leadsTo(ids: Id[], life: Life | undefined, view: View): Lead[] {
  const topics = life?.topics.filter(({ id }) => ids.includes(id)) ?? [];
  return topics
    .slice(0, MOST_LEADS)
    .map(({ id, name }) => ({ id, name: fillPhrase(name, { who: view.self.id }, { stage: view.stage }) }));
}

/** What a stranger might begin with. */
export function openers(life: Life | undefined, view: View): Lead[] {
  const deep = life?.topics.filter(({ answers }) => answers.length > 1) ?? [];
  return leadsTo(
    deep.slice(0, OPENERS).map(({ id }) => id),
    life,
    view,
  );
}

function nameOfTopic({ name }: Topic, view: View): string {
  return fillPhrase(name, { who: view.self.id }, asSaidBy(view));
}

function fromLife({ voice, life }: Repertoire, view: View, asker: Id, topic: Topic): Reply {
  const { self, stage } = view;
  const secret = topic.secret && secretFor(view, asker, topic.secret);
  if (secret) return { claim: secret, speech: lineFor(voice, view, tellingCue(view, asker, secret)) };
  const worded = (text: string): string =>
    fill(text, { name: stage.cast[asker]?.name.replace(/^the /, '') }, { stage });
  const isFresh = (text: string): boolean => self.said.every((line) => !line.endsWith(worded(text)));
  const next = answersOpen(topic, view, asker).find(({ text }) => isFresh(text));
  const hasMore = topic.answers.some((answer) => answer !== next && isFresh(answer.text));
  const leads = leadsTo([...(next?.leads ?? []), ...(hasMore ? [topic.id] : [])], life, view);
  if (next) return { speech: worded(next.text), topic: topic.id, leads };
  if (topic.dodge && (hasMore || topic.secret) && isFresh(topic.dodge))
    return { speech: worded(topic.dodge), topic: topic.id, leads };
  const subject = nameOfTopic(topic, view);
  return { speech: lineFor(voice, view, cueFor('again', asker, { subject })), topic: topic.id, leads };
}

/** The first entry of their lorebook that some words raise, and that they have not yet told. */
function fromLore({ lore = [] }: Repertoire, { self }: View, words = ''): Reply | undefined {
  const speech = loreRaisedBy(lore, words)
    .map(({ says, text }) => opening((says ?? text).replaceAll('{player}', 'you'), LONGEST_LORE))
    .find((line) => !self.said.includes(line));
  return speech === undefined ? undefined : { speech };
}

/** What is said when a question about the night itself draws no claim. */
function withoutClaim(view: View, question: Question): Cue {
  const { asker, topic, sort, words = '', isQuoted = false } = question;
  if (sort === 'where')
    return cueFor(topic && believedWith(view.self, topic) ? 'where.secret' : 'where.unknown', asker, {
      topic,
    });
  if (sort === 'suspect') return cueFor('suspect.none', asker);
  if (sort !== 'other')
    return { situations: opinions(view, asker, topic), listener: asker, slots: { topic } };
  const isPersonal = anyOf('you|your|yourself|he|she|his|her')(wordsOf(words));
  const subject = saidBack(words, isQuoted, view);
  return {
    situations: subject
      ? [isPersonal && 'unknown.self', 'unknown', !isPersonal && 'unknown.self', 'chat']
      : ['chat'],
    listener: asker,
    slots: { subject },
  };
}

export function answerQuestion(repertoire: Repertoire, view: View, question: Question): Reply {
  const { asker, sort, isTiresome, words } = question;
  const saying = (cue: Cue): Reply => ({ speech: lineFor(repertoire.voice, view, cue) });
  const account = witnessCue(view, question) ?? recallCue(view, question);
  if (account) return saying(account);
  if (isTiresome || (words && shuns(view, asker)))
    return saying({ situations: [shuns(view, asker) && 'cold', 'pumped'], listener: asker });
  const claim = claimFor(view, question);
  if (claim) return { claim, ...saying(tellingCue(view, asker, claim)) };
  const asked =
    sort === 'other' || sort === 'about' ? topicAsked(question, repertoire.life, view) : undefined;
  if (asked && !asked.isNear) return fromLife(repertoire, view, asker, asked.topic);
  const guarded = isHoldingBack(view, question) && lineFor(repertoire.voice, view, cueFor('guarded', asker));
  if (guarded) return { speech: guarded };
  const known = fromLore(repertoire, view, words);
  if (known || !asked) return known ?? saying(withoutClaim(view, question));
  const reply = fromLife(repertoire, view, asker, { ...asked.topic, secret: undefined });
  const subject = nameOfTopic(asked.topic, view);
  const namesItself = reply.speech?.toLowerCase().includes(subject.toLowerCase());
  const preface = !namesItself && lineFor(repertoire.voice, view, cueFor('nearest', asker, { subject }));
  return preface ? { ...reply, speech: `${preface} ${reply.speech ?? ''}`.trim() } : reply;
}

/** What a bystander has to say to an exchange between two others. */
export function cutIn({ voice, life }: Repertoire, view: View, { deed }: Percept): Reply {
  if (deed.kind === 'spoke') return { speech: lineFor(voice, view, contradictionCue(view, deed)) };
  if (deed.kind === 'asked') return { speech: lineFor(voice, view, cueFor('overheard', deed.actor)) };
  const line = deed.kind === 'answered' ? life?.cutIns[`${deed.actor}.${deed.topic}`] : undefined;
  return { speech: line && !view.self.said.includes(line) ? line : undefined };
}

/** A remark that is plainly on one of their topics is taken up. */
export function takeUpRemark(
  repertoire: Repertoire,
  view: View,
  { deed, speech }: Percept,
): Reply | undefined {
  const isPlain =
    deed.kind === 'spoke' &&
    !deed.account &&
    (!deed.tone || deed.tone === 'greeting') &&
    isPlayer(view.stage, deed.actor) &&
    !shuns(view, deed.actor);
  const asked =
    isPlain && wordsOf(speech ?? '').length > SHORTEST_REMARK
      ? topicAsked({ words: speech }, repertoire.life, view)
      : undefined;
  return asked && !asked.isNear
    ? fromLife(repertoire, view, deed.actor, { ...asked.topic, secret: undefined })
    : undefined;
}
