import { d20 } from '../../engine/chance.ts';
import type { Roll } from '../../engine/dice.ts';
import { rollEdge, rollSum, rollVerdict } from '../../language/odds.ts';
import type { ShownRoll } from '../../match/connection.ts';
import { ACCENT, clip, paragraph, type Row, type Span, wrap } from '../rows.ts';

/** The beats of a throw: the die tumbles, it lands, and the total runs up to where it ends. */
const TUMBLES = 6;
const COUNTS = 3;
export const THROW_BEATS = TUMBLES + COUNTS;

const DIE_WIDTH = 7;
const DIE_SHAPES = [
  [' ▄██▄ ', '█', '█', ' ▀██▀ '],
  ['▗▄▄▄▄▖', '▐', '▌', '▝▀▀▀▀▘'],
] as const;
const GAUGE_TOP = 30;
const ROWS_ABOVE_SUM = 2;

function outcomeOf({ success }: Roll): Omit<Span, 'text'> {
  return { colour: success ? 'green' : 'red', bold: true };
}

function dieRows(roll: Roll, beat: number): Row[] {
  const landed = beat >= TUMBLES;
  const [top, left, right, bottom] = DIE_SHAPES[landed ? 0 : ((beat % 2) as 0 | 1)];
  const face = landed ? roll.kept : d20(roll.total, roll.dc, beat);
  const colour = beat < THROW_BEATS ? ACCENT : outcomeOf(roll).colour;
  return [
    [{ text: `${top} `, colour }],
    [
      { text: left, colour },
      { text: ` ${String(face).padStart(2)} `, colour, inverse: true, bold: true },
      { text: `${right} `, colour },
    ],
    [{ text: `${bottom} `, colour }],
  ];
}

/** How far the total got, against a post at the number to reach. */
function gaugeRow(roll: Roll, beat: number, width: number): Row {
  const at = (value: number): number =>
    Math.max(0, Math.min(width - 1, Math.round((value / GAUGE_TOP) * width)));
  const post = at(roll.dc);
  const end = roll.success ? Math.max(at(roll.total), post + 1) : Math.min(at(roll.total), post - 1);
  const reached = Math.round(end * Math.max(0, (beat - TUMBLES) / COUNTS));
  const colour = beat < THROW_BEATS ? ACCENT : outcomeOf(roll).colour;
  const stretch = (from: number, to: number): Row => [
    { text: '━'.repeat(Math.max(0, Math.min(to, reached) - from)), colour },
    { text: '┈'.repeat(Math.max(0, to - Math.max(from, reached))), dim: true },
  ];
  return [...stretch(0, post), { text: '┃', bold: true }, ...stretch(post, width - 1)];
}

/** Broken only between terms. Where that would push the total out of sight, the modifiers are added up. */
function sumRows(roll: Roll, width: number, height: number): Row[] {
  const rowsOf = (sum: string): Row[] =>
    wrap(sum.replace(/ (?![-+=])/g, '_'), width).map((text) => [{ text: text.replaceAll('_', ' ') }]);
  const inFull = rowsOf(rollSum(roll));
  return inFull.length <= height
    ? inFull
    : rowsOf(rollSum({ ...roll, modifiers: [{ name: '', value: roll.modifier }] }));
}

function thrownRows({ roll, title }: ShownRoll, beat: number, width: number, height: number): Row[] {
  const room = width - DIE_WIDTH;
  const verdict: Row = [{ text: rollVerdict(roll), ...outcomeOf(roll) }];
  if (`${rollVerdict(roll)} ${roll.skill}`.length <= room)
    verdict.push({ text: ` ${roll.skill}`, dim: true });
  const beside = [
    beat < THROW_BEATS ? [{ text: roll.skill }] : verdict,
    ...(beat < TUMBLES ? [[{ text: `needs ${roll.dc}` }]] : sumRows(roll, room, height - ROWS_ABOVE_SUM)),
  ];
  const die = dieRows(roll, beat);
  const edge = rollEdge(roll);
  // With a short sum, the gauge fits beside the die.
  const lines = [
    ...beside,
    gaugeRow(roll, beat, room),
    ...(edge ? paragraph({ text: edge, dim: true }, room) : []),
  ];
  return [
    [{ text: clip(title, width), bold: true }],
    ...lines.map((row, index) => [...(die[index] ?? [{ text: ' '.repeat(DIE_WIDTH) }]), ...row]),
  ];
}

function pastRows({ roll, title }: ShownRoll, width: number): Row[] {
  const edge = rollEdge(roll);
  return [
    [{ text: roll.success ? '✓ ' : '✗ ', ...outcomeOf(roll) }, { text: clip(title, width - 2) }],
    ...paragraph({ text: `${rollSum(roll)}${edge ? `, ${edge}` : ''}`, dim: true }, width),
  ];
}

/** The first roll with its die, at some beat of the throw, and then as many others as fit whole. */
export function diceRows(
  [first, ...others]: ShownRoll[],
  beat: number,
  width: number,
  height: number,
): Row[] {
  if (!first) return paragraph({ text: 'Odds mean a d20 is rolled.', dim: true }, width);
  // With no room for the die, the sum is what matters.
  if (height <= ROWS_ABOVE_SUM) return pastRows(first, width).slice(height > 1 ? 0 : 1);
  const rows = thrownRows(first, beat, width, height);
  for (const shown of beat < THROW_BEATS ? [] : others) {
    const next = pastRows(shown, width);
    if (rows.length + next.length > height) break;
    rows.push(...next);
  }
  return rows;
}
