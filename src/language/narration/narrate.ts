import { isCharge } from '../../engine/claims.ts';
import { hasTrait, ruleFor } from '../../engine/deed-rule.ts';
import type { Deed, Percept } from '../../engine/events.ts';
import type { Id } from '../../engine/id.ts';
import { isOutsider, isPlayer, type Stage } from '../../engine/stage.ts';
import type { View } from '../../engine/view.ts';
import { clean } from '../clean.ts';
import { type Line, wordCount } from '../line.ts';
import { capitalise, fillPhrase } from '../template.ts';
import { ESSENTIAL, salienceOf } from './salience.ts';
import { sentenceFor } from './sentence.ts';

const WORDS_A_ROUND = 80;
const SPEAKERS_A_ROUND = 2;

/** What a round has used up so far. It is told in instalments, and they share one allowance. */
export interface Allowance {
  words: number;
  /** How many people may be quoted, and who has been. */
  voices: number;
  speakers: Id[];
}

export function freshAllowance(): Allowance {
  return { words: WORDS_A_ROUND, voices: SPEAKERS_A_ROUND, speakers: [] };
}

function mannerOf(deed: Deed, { stage, self }: View): string | undefined {
  const listener =
    'target' in deed && deed.kind !== 'accused' && deed.target !== deed.actor ? deed.target : undefined;
  // A regular's words are taken to be for the reader. Another player's might be for anybody.
  const target = listener !== self.id || isPlayer(stage, deed.actor) ? listener : undefined;
  const to = target && fillPhrase('to {target.object}', { target }, { stage, you: self.id });
  return ['whispered' in deed && deed.whispered && 'whispering', to].filter(Boolean).join(' ') || undefined;
}

function linesFor(percept: Percept, view: View, quoting: boolean): Line[] {
  const { deed, speech } = percept;
  // Only a table has seats that need to know, and a line is kept with every save.
  const address = view.stage.shared &&
    'target' in deed && { listener: deed.target, isWhispered: 'whispered' in deed && deed.whispered };
  const quote: Line[] =
    quoting && speech
      ? [{ speaker: deed.actor, text: clean(speech), manner: mannerOf(deed, view), ...address }]
      : [];
  if (quote.length > 0 && hasTrait(view.stage, deed, 'talk')) return quote;
  const text = sentenceFor(percept, view);
  const sentence: Line[] = text ? [{ text }] : [];
  return (
    ruleFor(view.stage, deed).words.lines?.({ sentence, quote }, percept, view) ?? [...sentence, ...quote]
  );
}

/** Whether somebody else is laying something at the reader's door. */
export function isAgainst(deed: Deed, { self }: View): boolean {
  const claim =
    (deed.kind === 'told' || deed.kind === 'accused') && deed.actor !== self.id ? deed.claim : undefined;
  return claim !== undefined && (isCharge(claim) || claim.kind === 'broke') && claim.who === self.id;
}

/** Somebody who was the subject of the last sentence is "he" or "she" in this one. */
function followingOn(sentence: string, previous: string, { cast }: Stage): string {
  const [subject, ...others] = Object.values(cast).filter(({ name }) => previous.includes(name));
  const repeated =
    subject &&
    subject.pronouns !== 'they' &&
    [previous, sentence].every((text) => text.startsWith(`${subject.name} `));
  return repeated && others.length === 0
    ? capitalise(subject.pronouns) + sentence.slice(subject.name.length)
    : sentence;
}

/** Runs consecutive sentences of plain narration together, so that a round reads as prose and not as a log. */
function asParagraphs(lines: Line[], stage: Stage): Line[] {
  const isProse = (line: Line | undefined): line is Line => line !== undefined && !line.speaker && !line.tone;
  const paragraphs: Line[] = [];
  for (const [index, line] of lines.entries()) {
    const last = paragraphs.at(-1);
    const previous = lines[index - 1]?.text ?? '';
    if (isProse(last) && isProse(line) && wordCount(last.text) < 30)
      last.text += ` ${followingOn(line.text, previous, stage)}`;
    else paragraphs.push({ ...line });
  }
  return paragraphs;
}

/** Groups each deed with the answer to it, since neither makes sense alone. */
function exchangesIn(percepts: Percept[], stage: Stage): Percept[][] {
  const exchanges: Percept[][] = [];
  for (const percept of percepts) {
    const { deed } = percept;
    const opening = exchanges.at(-1)?.[0]?.deed;
    const answers =
      hasTrait(stage, deed, 'answer') ||
      (deed.kind === 'told' && opening?.kind === 'asked' && opening.target === deed.actor);
    const carriesOn = deed.kind === 'spoke' && deed.actor === opening?.actor;
    if (carriesOn || (answers && 'target' in deed && deed.target === opening?.actor))
      exchanges.at(-1)?.push(percept);
    else exchanges.push([percept]);
  }
  return exchanges;
}

/** Tells what one person perceived: what matters most, in the order in which it happened. */
export function narrate(percepts: Percept[], view: View, allowance: Allowance): Line[] {
  const exchanges = exchangesIn(percepts, view.stage);
  // An author has already chosen what matters in a scripted story.
  const weight = (exchange: Percept[]): number =>
    view.self.choices ? ESSENTIAL : Math.max(...exchange.map((percept) => salienceOf(percept, view)));
  const told = new Map<Percept[], Line[]>();
  for (const exchange of exchanges.toSorted((one, other) => weight(other) - weight(one))) {
    const speakers = new Set(allowance.speakers);
    const lines = exchange.flatMap((percept) => {
      const { actor } = percept.deed;
      // The players, the agents that they brought along, and an author's own lines are always quoted.
      const own =
        percept.deed.kind === 'declaimed' ||
        actor === view.self.id ||
        isPlayer(view.stage, actor) ||
        isOutsider(view.stage, actor);
      const quoting = own || speakers.has(actor) || speakers.size < allowance.voices;
      if (quoting && percept.speech && !own) speakers.add(actor);
      const lines = linesFor(percept, view, quoting);
      return isAgainst(percept.deed, view)
        ? lines.map((line): Line => ({ ...line, tone: 'against' }))
        : lines;
    });
    const words = lines.reduce((total, { text }) => total + wordCount(text), 0);
    if (words > allowance.words && weight(exchange) < ESSENTIAL) continue;
    allowance.words -= words;
    allowance.speakers = [...speakers];
    told.set(exchange, lines);
  }
  const lines = exchanges.flatMap((exchange) => told.get(exchange) ?? []);
  return percepts.some(({ deed }) => deed.kind === 'consulted') ? lines : asParagraphs(lines, view.stage);
}
