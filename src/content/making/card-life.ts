import nlp from 'compromise/two';
import { z } from 'zod';
import type { Id } from '../../engine/id.ts';
import { idSchema } from '../../engine/id.ts';
import { clean } from '../../language/clean.ts';
import { literal, shortened, withArticle } from '../../language/naming.ts';
import { opening, sentencesOf } from '../../language/sentences.ts';
import { capitalise, listOf, lowerFirst } from '../../language/template.ts';
import type { Lore, Voice } from '../../stories/character.ts';
import type { Life, Topic } from '../../stories/life.ts';
import type { Speaker } from './first-person.ts';
import { inFirstPerson } from './first-person.ts';
import { expanded, plainText, spokenIn } from './macros.ts';
import type { Recipe } from './recipe.ts';
import type { Exchange, Statement } from './statements.ts';
import { statementsIn, talkIn } from './statements.ts';

// What an imported character looks like and has to say, from nothing but their card.

const wordList = z.array(z.string()).default([]);

export const topicFramesSchema = z.record(
  idSchema,
  z.strictObject({
    name: z.string(),
    lead: z.string().optional(),
    asks: wordList,
    keys: wordList,
    labels: wordList,
    cues: wordList,
    list: z.string(),
  }),
);
export type TopicFrames = z.infer<typeof topicFramesSchema>;

const LONGEST_ANSWER = 300;
const LONGEST_LOOKS = 240;
const MOST_ANSWERS = 4;
const MOST_EXCHANGES = 20;
const MOST_LORE_SPOKEN = 100;
/** Labels that are notes for a chat tool, and nothing that a person would say. */
const NOT_OF_THEM = /^(name|tags|genre|style|scenario|location|setting|notes?|system|ooc|sexuality)$/;

const AS_ASKED: Record<string, string> = {
  'i am': 'you are',
  "i'm": 'you are',
  'i was': 'you were',
  my: 'your',
};

interface Told extends Statement {
  /** As they would say it. */
  said: string;
  topics: Id[];
}

/** A list of nouns or adjectives, in its topic's wording. */
function listed(entries: string[], wording: string): string {
  const list = listOf(entries).replaceAll("{player}'s", 'your').replaceAll('{player}', 'you');
  return capitalise(
    wording.replace(/\{(a )?list\}/, (_, article) => (article ? withArticle(lowerFirst(list)) : list)),
  );
}

function tell(statement: Statement, speaker: Speaker, frames: TopicFrames): Told {
  const { label, text } = statement;
  const words = text.toLowerCase().split(/[^\p{L}-]+/u);
  const filed = Object.entries(frames).filter(([, { labels, cues }]) =>
    label ? labels.includes(label) : cues.some((cue) => words.includes(cue)),
  );
  const entries = text.replace(/[.,]$/, '').split(/, (?![^(]{0,200}\))/);
  const isProse = label === undefined || /^\p{Lu}.* .*[.!?]$/u.test(text);
  // "chews gum, speaks in slang" is a list of things done.
  const areDeeds = entries.every((entry) => /^\w+[^su]s (?!of|and)\S/.test(entry));
  const spoken = (parts: string[]): string => parts.map((part) => inFirstPerson(part, speaker)).join(' ');
  const said = isProse
    ? spoken(sentencesOf(text))
    : areDeeds
      ? spoken(entries)
      : listed(entries, filed[0]?.[1].list ?? `My ${label}: {list}.`);
  return { ...statement, said: opening(said, LONGEST_ANSWER), topics: filed.map(([id]) => id) };
}

function nounsIn(text: string, { names }: Speaker): string[] {
  const nouns: string[] = nlp(text.replaceAll('{player}', 'you'))
    .match('#Noun')
    .not('#Pronoun')
    .terms()
    .out('array');
  const own = names.join(' ').toLowerCase();
  const plain = nouns.map((noun) => noun.toLowerCase().replace(/['’]s$|[^\p{L} -]/gu, ''));
  return [...new Set(plain)].filter(
    (noun) => noun.length > 2 && !own.includes(noun) && !/^(my|your|his|her)$/.test(noun),
  );
}

function topicOf(id: Id, name: string, asks: string[], keys: string[], answers: string[]): Topic[] {
  const said = [...new Set(answers)].filter(Boolean).slice(0, MOST_ANSWERS);
  return said.length > 0
    ? [
        {
          id,
          name,
          asks,
          keys,
          answers: said.map((text) => ({ text, trust: /\bsecret/i.test(text) ? 2 : 0, leads: [] })),
        },
      ]
    : [];
}

function framedTopics(told: Told[], name: string, frames: TopicFrames): Topic[] {
  return Object.entries(frames).flatMap(([id, { lead, asks, keys, ...frame }]) => {
    const filed = told.filter(({ topics }) => topics.includes(id));
    const [first, ...rest] = (id === 'self' ? [...filed, ...told] : filed).map(({ said }) => said);
    const before = id === 'self' ? `${name}.` : lead;
    return first ? topicOf(id, frame.name, asks, keys, [before ? `${before} ${first}` : first, ...rest]) : [];
  });
}

/** Each statement also answers a question about anything that it names. */
function namedTopics(told: Told[], speaker: Speaker): Topic[] {
  const taken = new Set<string>();
  return told.flatMap(({ said, label }, at) => {
    const nouns = [...(label ? [label] : []), ...nounsIn(said, speaker)].filter((noun) => !taken.has(noun));
    for (const noun of nouns) taken.add(noun);
    const asks = [
      ...nouns.map((noun) => `tell me about ${noun}`),
      said.toLowerCase().replace(/\b(i am|i'm|i was|i|my)\b/g, (words) => AS_ASKED[words] ?? 'you'),
    ];
    return nouns[0] ? topicOf(`detail-${at + 1}`, shortened(nouns[0], 40), asks, nouns, [said]) : [];
  });
}

function sampledTopics(exchanges: Exchange[], speaker: Speaker): Topic[] {
  return exchanges.slice(0, MOST_EXCHANGES).flatMap(({ asked, answer }, at) => {
    const ask = spokenIn(asked, LONGEST_ANSWER).replaceAll('{name}', 'me');
    const name = shortened(nounsIn(ask, speaker)[0] ?? 'that', 40);
    return ask ? topicOf(`sample-${at + 1}`, name, [ask], [], [spokenIn(answer, LONGEST_ANSWER)]) : [];
  });
}

/** What anybody could see: what they are, and how they look. */
function looksIn(told: Told[]): string {
  const kinds = told.filter(({ topics }) => topics.includes('self'));
  const seen = told.filter(({ topics }) => topics.includes('looks'));
  const parts = new Set([
    ...(kinds.length > 0 ? kinds : told.filter(({ label }) => !label).slice(0, 1)),
    ...seen,
  ]);
  const sentences = [...(parts.size > 0 ? parts : told.slice(0, 1))].map(({ text }) =>
    capitalise(plainText(text.replace(/\{player\}['’]s/g, "somebody's"), 'people')).replace(/[^.!?]$/, '$&.'),
  );
  return opening(sentences.join(' '), LONGEST_LOOKS);
}

/** A lorebook with its macros spelt out, and with what its owner would say of each entry. */
export function spokenLore(lore: Lore, speaker: Speaker, called: string): Lore {
  const expand = (text: string): string => clean(expanded(text, called));
  return lore.flatMap((entry, at) => {
    const text = expand(entry.text);
    const start = opening(plainText(text.slice(0, 2 * LONGEST_ANSWER), '{player}'), LONGEST_ANSWER);
    const isOfThem =
      at < MOST_LORE_SPOKEN && [...speaker.names, '{player}'].some((name) => start.includes(name));
    const says = isOfThem
      ? sentencesOf(start)
          .map((each) => inFirstPerson(each, speaker))
          .join(' ')
      : undefined;
    return text ? { ...entry, keys: entry.keys.map(expand).filter(Boolean), text, says } : [];
  });
}

export interface CardLife {
  looks: string;
  life?: Life;
  voice: Voice;
  /** What the card lists as their traits. */
  traits: string;
}

export function cardLife(recipe: Recipe, name: string, speaker: Speaker, frames: TopicFrames): CardLife {
  const { background = '', samples = '', personality } = recipe;
  const [described, sampled] = [talkIn(background, speaker.names), talkIn(samples, speaker.names)];
  const traits = statementsIn(talkIn(personality ?? '', speaker.names).rest, speaker.names).map((each) => ({
    label: /[.!?]$/.test(each.text) ? undefined : 'personality',
    ...each,
  }));
  const given = Object.entries({ race: recipe.race, class: recipe.class }).flatMap(([label, text]) =>
    text ? { label, text: literal(text).toLowerCase() } : [],
  );
  const skills = (recipe.skills ?? []).map(({ description }) => ({ text: lowerFirst(literal(description)) }));
  const statements: Statement[] = [
    ...statementsIn(described.rest, speaker.names),
    ...given,
    ...traits,
    ...skills,
  ];
  const told = statements
    .filter(({ label }) => !NOT_OF_THEM.test(label ?? ''))
    .map((statement) => tell(statement, speaker, frames));
  const exchanges = [...described.exchanges, ...sampled.exchanges];
  const topics = [
    ...framedTopics(told, name, frames),
    ...namedTopics(told, speaker),
    ...sampledTopics(exchanges, speaker),
  ];
  const remarks = exchanges
    .filter(({ asked }) => !asked)
    .map(({ answer }) => spokenIn(answer, LONGEST_ANSWER / 2));
  return {
    looks: looksIn(told),
    life: topics.length > 0 ? { format: 1, topics, cutIns: {} } : undefined,
    voice: { chat: remarks.filter(Boolean), 'about.self': told.slice(0, 2).map(({ said }) => said) },
    traits: told
      .flatMap(({ topics: ids, text }) =>
        ids.includes('nature') && !personality?.includes(text) ? text : [],
      )
      .join(' '),
  };
}
