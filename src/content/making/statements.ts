import { sentencesOf } from '../../language/sentences.ts';
import { plainText } from './macros.ts';

// A card's text, taken apart. Its authors write prose, lists in brackets and sample talk, often all in one field.

/** One thing that a card says of its character. */
export interface Statement {
  /** What it was listed under, such as "likes". */
  label?: string;
  text: string;
}

export interface Exchange {
  asked: string;
  answer: string;
}

/** More than this is for a model. */
const MOST_READ = 12_000;
const MOST_STATEMENTS = 80;

/** A name as a pattern. */
export function escaped(name: string): string {
  return name.replace(/[^\p{L}\p{N} ]/gu, '.');
}

/** Parts the sample talk from the rest. */
export function talkIn(text: string, names: string[]): { exchanges: Exchange[]; rest: string } {
  const turn = new RegExp(
    `^(?:(\\{player\\}|you|user)|${names.map(escaped).join('|')}|char)\\s?:\\s*(.*)`,
    'iu',
  );
  const exchanges: Exchange[] = [];
  const rest: string[] = [];
  let asked = '';
  for (const line of text.slice(0, MOST_READ).split('\n')) {
    const [isTurn, isPlayer, words = ''] = turn.exec(line) ?? [];
    if (isPlayer) asked = words;
    else if (isTurn && (asked || /["“*]/.test(words))) exchanges.push({ asked, answer: words });
    else rest.push(isTurn ? words : line);
    if (!isPlayer) asked = '';
  }
  return { exchanges, rest: rest.join('\n') };
}

/** `Likes("tea" + "rain")` is `Likes: tea, rain`. */
function asLists(text: string): string {
  return text.replace(
    /(\p{L}[\p{L} ]{0,30})\(("[^()]{0,1000}")\)/gu,
    (_, label: string, values: string) =>
      `\n${label}: ${values.replace(/"\s?[+,]\s?"/g, ', ').replaceAll('"', '')}\n`,
  );
}

/** What is not a sentence is a list, whose longer entries each stand alone. */
function entriesIn(text: string): string[] {
  return /^\p{Ll}/u.test(text) ? text.split(/, (?:and )?(?=\S+ \S+ \S)(?![^(]{0,200}\))/) : [text];
}

export function statementsIn(text: string, names: string[]): Statement[] {
  const who = `(?:${names.map(escaped).join('|')})`;
  const labelled = new RegExp(`^(?:${who}['’]s )?(\\p{L}[\\p{L} /]{1,24})\\s?[:=]\\s*(.*)`, 'iu');
  const isName = new RegExp(`^(${who}|persona|description|character)$`, 'iu');
  return asLists(text)
    .split(/[\n;[\]]/)
    .flatMap((piece): Statement[] => {
      const line = plainText(piece, '{player}').replace(/^[-•\s]+/, '');
      const [, label, value = ''] = labelled.exec(line) ?? [];
      const isListed = label !== undefined && !isName.test(label.trim());
      return isListed
        ? [{ label: label.trim().toLowerCase(), text: value.replace(/(?<=\S)\(/g, ' (') }]
        : sentencesOf(label === undefined ? line : value)
            .flatMap(entriesIn)
            .map((sentence) => ({ text: sentence }));
    })
    .filter((statement) => /\p{L}/u.test(statement.text.replaceAll('{player}', '')) || statement.label)
    .filter((statement) => statement.text && !isName.test(statement.text))
    .slice(0, MOST_STATEMENTS);
}
