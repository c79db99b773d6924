import type { Stage } from '../../engine/stage.ts';
import type { View } from '../../engine/view.ts';
import { numberIn } from './nouns.ts';
import { textOf, type Word, wordsOf } from './words.ts';

const HOUR = 60;
const HALF_DAY = 12 * HOUR;
const LARGER_NUMBERS: Record<string, number> = {
  a: 1,
  an: 1,
  quarter: 15,
  half: 30,
  thirty: 30,
  forty: 40,
  fifty: 50,
};

function amount(word = ''): number | undefined {
  return Object.hasOwn(LARGER_NUMBERS, word)
    ? LARGER_NUMBERS[word]
    : numberIn(wordsOf(word.replace(/(?<=\d)[ap]m$/, '')));
}

/** Minutes after noon, as the stage counts them. */
function timeIn(text: string, { opensAt, rounds, minutesPerRound }: Stage): number | undefined {
  const time =
    /\b(?:until|till|til|for|to) (?:about |around |it 's |it is |a (?=quarter))?(.*)/.exec(text)?.[1] ?? '';
  const length = rounds * minutesPerRound;
  if (/^(closing|the end)/.test(time)) return opensAt + length;
  if (/^midnight/.test(time)) return HALF_DAY;
  const [, offset, way, hour, minute] =
    /^(?:(\w+) (past|to) )?(?!an? |half )(\w+)(?: (\w+))?/.exec(time) ?? [];
  const hours = hour === 'midnight' || hour === 'noon' ? 12 : amount(hour);
  if (hours === undefined || hours > 24 || /^(of|more|coins?)$/.test(minute ?? '')) return undefined;

  const minutes = way ? (amount(offset) ?? 0) * (way === 'to' ? -1 : 1) : (amount(minute) ?? 0);
  const onTheDial = (hours % 12) * HOUR + minutes;
  // Of the times that look alike on a dial, the one that is nearest the story's middle.
  return onTheDial + HALF_DAY * Math.round((opensAt + length / 2 - onTheDial) / HALF_DAY);
}

function minutesIn(text: string, minutesPerRound: number): number | undefined {
  if (/\bhalf (an )?hour/.test(text)) return HOUR / 2;
  const [, count, unit = ''] = /(\w+) (?:more )?(hour|min|round|turn)/.exec(text) ?? [];
  const length = { hour: HOUR, min: 1 }[unit] ?? minutesPerRound;
  const extra = text.includes('and a half') ? 0.5 : 0;
  return count === undefined ? undefined : ((amount(count) ?? 1) + extra) * length;
}

/** The round at which a wait is to stop, if the words set one. The night's end is the latest. */
export function untilIn(words: Word[], { stage, round }: View): number | undefined {
  const text = textOf(words);
  const { opensAt, minutesPerRound, rounds } = stage;
  const span = minutesIn(text, minutesPerRound);
  if (span !== undefined) return Math.min(round + Math.ceil(span / minutesPerRound), rounds + 1);
  const time = timeIn(text, stage);
  return time === undefined
    ? undefined
    : Math.min(Math.ceil((time - opensAt) / minutesPerRound) + 1, rounds + 1);
}
