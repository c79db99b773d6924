import type { View } from '../../engine/view.ts';
import { clean } from '../../language/clean.ts';
import { mentionsIn } from '../../language/reading/nouns.ts';
import { wordsOf } from '../../language/reading/words.ts';
import { TAG } from '../../rules/reading/tags.ts';

/** How much a small model, and a capable one, may say at once. */
export const SPEECH_LIMITS = {
  small: { characters: 240, sentences: 3 },
  full: { characters: 600, sentences: 6 },
};
export type PromptSize = keyof typeof SPEECH_LIMITS;
/** Anything this short may be said again. */
const STOCK_PHRASE = 30;
const ECHO = 20;
const SENTENCES = new Intl.Segmenter('en', { granularity: 'sentence' });

/** A model or its server talking, and not the character. */
const OUT_OF_CHARACTER =
  /^(error|exception|traceback)\b|\b(as an ai|language model|ai (assistant|model)|json|system prompt|api[ _]key|role-?play\w*|d20|dc ?\d+|roll(s|ed) an? \d+)\b/i;
const HANDS_OVER =
  /^(\w+[,!] )*(here\W+(take|have|you)\b|take (it|the|this|my)\b|have (it|the|this|my)|i('ll| will| can)? (give|hand|pass|slide)|you (take|receive|now have|can (have|take)))|\b(is|'s) (all )?yours\b/i;

const HOLDS =
  /\b(in my (pocket|hand|bag|coat|apron)s?|I('ve| have)( got)? the|I('m| am) (carrying|holding))\b/i;

function literally(name: string): string {
  return name.replace(/[^\p{L}\p{N} ]/gu, '.');
}

function labelled(name: string): RegExp {
  return new RegExp(`(^|[\\n.!?"”]\\s*)\\**${literally(name)}\\**\\s*:`, 'iu');
}

/** The words before anybody else's turn, with no label, tags, stage directions or markup. */
function ownWords(text: string, speaker: string, others: string[]): string {
  const own = text
    .split('\n')
    .map(clean)
    .join('\n')
    .replace(new RegExp(TAG, 'gi'), ' ')
    .trim()
    .replace(labelled(speaker), '$1');
  const end = Math.min(
    own.length,
    ...[...others, 'narrator', 'player', 'user']
      .map((name) => own.search(labelled(name)))
      .filter((at) => at >= 0)
      .map((at) => (at > 0 ? at + 1 : 0)),
  );
  const bare = own
    .slice(0, end)
    .replace(/\*\*|`/g, '')
    .replace(/\*[^*]*(\*|$)|\[[^\]]*(\]|$)|<[^>]*>|^\s*\([^)]*\)/g, ' ');
  return clean(bare).replace(/^["“]([^"“”]*)["”]?$/, '$1');
}

/** Whole sentences, as many as fit. A model that runs out of room trails off, and that last one is dropped. */
function briefly(sentences: string[], size: PromptSize): string {
  const limit = SPEECH_LIMITS[size];
  const whole = sentences.filter(
    (sentence, index) => index === 0 || /(?<!\.)\p{Sentence_Terminal}["”')]?\s*$/u.test(sentence),
  );
  const spoken = whole.slice(0, limit.sentences).join('').trim();
  if (spoken.length <= limit.characters) return spoken.replace(/(?<=\p{Script=Latin})$/u, '.');
  return whole.length > 1
    ? briefly(whole.slice(0, -1), size)
    : `${spoken.slice(0, limit.characters).replace(/\s+\S*$/, '')}…`;
}

export interface Speaker {
  name: string;
  view: View;
  /** Whether the rules really have them handing something over. */
  giving?: boolean;
  size?: PromptSize;
}

/** Whether a sentence makes a gift that was not made, or pockets a thing that is elsewhere. */
function conjures(sentence: string, { view, giving }: Speaker): boolean {
  const items = mentionsIn(wordsOf(sentence), { view }).filter(({ sort }) => sort === 'item');
  const produces =
    /^(\w+[,!] )*here('s| is)\b/i.test(sentence) && items.some(({ id }) => !view.carrying.includes(id));
  if (items.length > 0 && !giving && (produces || HANDS_OVER.test(sentence))) return true;
  return HOLDS.test(sentence) && items.some(({ id }) => !view.carrying.includes(id));
}

/** Whether a sentence has been said before by the speaker, or is the last speaker's handed back. */
function repeats(sentence: string, { view: { self } }: Speaker): boolean {
  const words = sentence.trim().replace(/[.!?…]+$/, '');
  if (words.length > ECHO && self.recent.at(-1)?.speech?.includes(words)) return true;
  return words.length > STOCK_PHRASE && self.said.some((line) => line.includes(words));
}

/** What may be shown as somebody's speech: their own words, said for the first time, which neither narrate nor conjure. */
export function speechIn(text: string | undefined, speaker: Speaker): string | undefined {
  const { name, view } = speaker;
  const others = Object.values(view.stage.cast).flatMap((figure) =>
    figure.name === name ? [] : figure.name,
  );
  const selves = [
    name,
    ...(Object.values(view.stage.cast).find((figure) => figure.name === name)?.aliases ?? []),
  ];
  const narrates = new RegExp(
    `^(the )?(${selves.map(literally).join('|')})('s \\p{L}+)? (?!is\\b|does\\b|has\\b)\\p{L}+(s|ed)\\b|['"’”] s?he \\p{L}+s\\b`,
    'iu',
  );
  const sentences = [...SENTENCES.segment(ownWords(text ?? '', name, others))].map(({ segment }) => segment);
  if (sentences.some((sentence) => OUT_OF_CHARACTER.test(sentence) || /[{}]/.test(sentence)))
    return undefined;
  const spoken = briefly(
    [...new Set(sentences)].filter(
      (sentence) => !narrates.test(sentence) && !conjures(sentence, speaker) && !repeats(sentence, speaker),
    ),
    speaker.size ?? 'small',
  );
  return /\p{L}/u.test(spoken) ? spoken : undefined;
}
