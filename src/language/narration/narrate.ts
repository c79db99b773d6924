import type { Deed, Percept, Vision } from '../../engine/events.ts';
import type { Id } from '../../engine/id.ts';
import { intentKey } from '../../engine/intent.ts';
import { isKind, isOutsider, isPlayer, type Stage } from '../../engine/stage.ts';
import type { View } from '../../engine/view.ts';
import { clean } from '../clean.ts';
import { consultation, describeSurroundings } from '../describe.ts';
import { type Line, wordCount } from '../line.ts';
import { tellingOf } from '../tales/index.ts';
import { capitalise, fillPhrase } from '../template.ts';
import { ESSENTIAL, salienceOf } from './salience.ts';
import { sentenceFor, visionLine } from './sentence.ts';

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

/** Deeds that are nothing but speech, so that quoting the words is telling the deed. */
const TALK: Deed['kind'][] = ['spoke', 'asked', 'told', 'shrugged', 'answered', 'accused'];

export function sameVision(one: Vision, other: Vision): boolean {
  return (
    one.round === other.round &&
    one.actor === other.actor &&
    one.success === other.success &&
    intentKey(one.intent) === intentKey(other.intent)
  );
}

/** A second gaze marks what has changed since the first. */
function visionLines(visions: Vision[], view: View): Line[] {
  const perspective = { stage: view.stage, you: view.self.id };
  const earlier = view.self.visions.at(-2);
  const isNew = (vision: Vision): boolean =>
    earlier !== undefined && !earlier.some((old) => sameVision(old, vision));
  const averted = (earlier ?? []).filter(
    (old) => old.round >= view.round && !visions.some((vision) => sameVision(old, vision)),
  );
  const texts = [
    ...visions.map((vision) => `${visionLine(vision, perspective)}${isNew(vision) ? ' (new)' : ''}`),
    ...averted.map((old) => `No longer seen: ${visionLine(old, perspective)}`),
  ];
  return (texts.length > 0 ? texts : ['Nothing. The rest of the night is chairs going up on tables.']).map(
    (text) => ({ text, tone: 'vision' }),
  );
}

function mannerOf(deed: Deed, { stage, self }: View): string | undefined {
  const listener = 'target' in deed && deed.kind !== 'accused' ? deed.target : undefined;
  // A regular's words are taken to be for the reader. Another player's might be for anybody.
  const target = listener !== self.id || isPlayer(stage, deed.actor) ? listener : undefined;
  const to = target && fillPhrase('to {target.object}', { target }, { stage, you: self.id });
  return ['whispered' in deed && deed.whispered && 'whispering', to].filter(Boolean).join(' ') || undefined;
}

function linesFor(percept: Percept, view: View, quoting: boolean): Line[] {
  const { deed, speech } = percept;
  if (deed.kind === 'tale') return tellingOf(view.stage)?.tell({ ...percept, deed }, view) ?? [];
  if (deed.kind === 'consulted') return consultation(deed.verb, deed.target, view);
  const quote: Line[] =
    quoting && speech ? [{ speaker: deed.actor, text: clean(speech), manner: mannerOf(deed, view) }] : [];
  if (quote.length > 0 && TALK.includes(deed.kind)) return quote;
  // An unquoted retort to somebody else is not worth reporting.
  if (deed.kind === 'answered' && deed.target !== view.self.id) return [];

  const text = sentenceFor(percept, view);
  const told: Line[] = text
    ? [{ text, tone: deed.kind === 'learnt' || deed.kind === 'caught-lie' ? 'learnt' : undefined }]
    : [];
  if (deed.kind === 'narrated') return [{ text: text ?? '', tone: deed.heading ? 'heading' : 'scene' }];
  if (deed.kind === 'hearing') return [{ text: text ?? '', tone: 'scene' }];
  if (deed.kind === 'foresaw') return [...told, ...visionLines(deed.visions, view)];
  const clue =
    deed.kind === 'learnt' && isKind(view.stage, deed.item, 'clue') && view.stage.items[deed.item ?? ''];
  if (clue) return [{ text: clue.description }, ...told];
  if (deed.kind === 'moved' && deed.actor === view.self.id)
    return [...told, { text: describeSurroundings(view) }];
  const speaksFirst = ['left', 'moved', 'distracted', 'brawled', 'clanged', 'tumbled', 'searched'].includes(
    deed.kind,
  );
  return speaksFirst ? [...quote, ...told] : [...told, ...quote];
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
function exchangesIn(percepts: Percept[]): Percept[][] {
  const exchanges: Percept[][] = [];
  for (const percept of percepts) {
    const { deed } = percept;
    const opening = exchanges.at(-1)?.[0]?.deed;
    const answers =
      ['answered', 'shrugged', 'doubted'].includes(deed.kind) ||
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
  const exchanges = exchangesIn(percepts);
  // An author has already chosen what matters in a scripted story.
  const weight = (exchange: Percept[]): number =>
    view.self.choices ? ESSENTIAL : Math.max(...exchange.map((percept) => salienceOf(percept, view)));
  const told = new Map<Percept[], Line[]>();
  for (const exchange of exchanges.toSorted((one, other) => weight(other) - weight(one))) {
    const speakers = new Set(allowance.speakers);
    const lines = exchange.flatMap((percept) => {
      const { actor } = percept.deed;
      // The players, and the agents that they brought along, are always quoted.
      const own = actor === view.self.id || isPlayer(view.stage, actor) || isOutsider(view.stage, actor);
      const quoting = own || speakers.has(actor) || speakers.size < allowance.voices;
      if (quoting && percept.speech && !own) speakers.add(actor);
      return linesFor(percept, view, quoting);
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
