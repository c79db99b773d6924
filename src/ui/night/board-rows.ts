import type { Line } from '../../language/line.ts';
import { clip, hanging, type Row } from '../rows.ts';

const MARKS: Partial<Record<NonNullable<Line['tone']>, Row>> = {
  success: [{ text: '✓ ', colour: 'green' }],
  failure: [{ text: '✗ ', colour: 'red' }],
  scene: [{ text: '· ', dim: true }],
  learnt: [{ text: '? ', colour: 'cyan' }],
};

/** A story's own pane. Marked lines are a list, which is clipped and not wrapped if that lets every entry show. */
export function boardRows(lines: Line[], width: number, height: number): Row[] {
  const markOf = ({ tone }: Line): Row => (tone && MARKS[tone]) || [];
  const wrapped = (line: Line): Row[] =>
    hanging(markOf(line), { text: line.text, dim: line.tone === 'aside' }, width);
  const listed = lines.filter((line) => markOf(line).length > 0);
  if (listed.flatMap(wrapped).length <= height) return lines.flatMap(wrapped);
  return listed.map((line) => [...markOf(line), { text: clip(line.text, width - 2) }]);
}
