import stringWidth from 'string-width';
import type { Id } from '../../engine/id.ts';
import { isPlayer, type Stage } from '../../engine/stage.ts';
import { type Line, speakerName } from '../../language/line.ts';
import type { Frame } from '../../match/connection.ts';
import { ACCENT, clip, hanging, PROTOCOL_COLOURS, pad, paragraph, type Row } from '../rows.ts';

const NAME_WIDTH = 6;
const AGAINST = { colour: 'red', bold: true };
const CHAT = { colour: 'green', italic: true };

/** Of the other players at a shared table. */
export const PLAYER_LOOK = { icon: '@', colour: 'green' };

/** Where room is short, Captain Brack is Brack, and a fellow player goes by their first name. */
export function shortName(stage: Stage, id: Id): string {
  return (
    speakerName(stage, id)
      .split(' ')
      .at(stage.shared && isPlayer(stage, id) ? 0 : -1) ?? id
  );
}

function speechRows(
  { text, speaker = '', manner, tone }: Line,
  { roster, view }: Frame,
  width: number,
): Row[] {
  const isCompanion = speaker !== view.self.id && isPlayer(view.stage, speaker);
  const agent = isCompanion ? PLAYER_LOOK : roster.find(({ id }) => id === speaker);
  const name = speaker === view.self.id ? 'You' : clip(shortName(view.stage, speaker), 12);
  const label = [
    {
      text: `${agent?.icon ?? '•'} ${pad(name, Math.max(NAME_WIDTH, stringWidth(name) + 1))}`,
      colour: agent?.colour,
      bold: true,
    },
  ];
  return hanging(
    label,
    {
      text: `${manner ? `(${manner}) ` : ''}“${text}”`,
      ...(tone === 'against' && AGAINST),
      ...(tone === 'chat' && CHAT),
    },
    width,
  );
}

export function rowsOfLine(line: Line, frame: Frame, width: number): Row[] {
  const { text, tone } = line;
  if (line.speaker) return speechRows(line, frame, width);
  switch (tone) {
    case 'command':
      return [[], ...hanging([{ text: '› ', colour: ACCENT }], { text, colour: ACCENT }, width)];
    case 'heading':
      return [[], ...paragraph({ text, bold: true }, width)];
    case 'scene':
      return paragraph({ text, italic: text.length < 120 }, width);
    case 'vision':
      return hanging(
        [{ text: '  ◇ ', colour: PROTOCOL_COLOURS.mcp }],
        { text, colour: PROTOCOL_COLOURS.mcp },
        width,
      );
    case 'verse':
      return hanging([{ text: '  │ ', colour: ACCENT }], { text, italic: true }, width);
    case 'learnt':
      return hanging([{ text: '+ ', colour: 'cyan' }], { text, colour: 'cyan' }, width);
    case 'deal':
      return hanging([{ text: '§ ', colour: 'magenta', bold: true }], { text, colour: 'magenta' }, width);
    case 'against':
      return hanging([{ text: '▲ ', ...AGAINST }], { text, ...AGAINST }, width);
    case 'tally':
      return hanging([{ text: '# ', colour: 'yellow', bold: true }], { text, colour: 'yellow' }, width);
    case 'pending':
      return hanging([{ text: '☐ ', colour: ACCENT }], { text }, width);
    case 'success':
    case 'failure': {
      const colour = tone === 'success' ? 'green' : 'red';
      return hanging(
        [{ text: tone === 'success' ? '✓ ' : '✗ ', colour }],
        { text, colour, bold: true },
        width,
      );
    }
    case 'notice':
      return hanging([{ text: '! ', colour: 'red', bold: true }], { text, italic: true }, width);
    default:
      return paragraph({ text, dim: tone === 'aside' }, width);
  }
}

const wrapped = new WeakMap<Line, { width: number; rows: Row[] }>();

/** A line is wrapped once for each width, or scrolling far back would wrap everything since at every key. */
function wrappedOnce(line: Line, frame: Frame, width: number): Row[] {
  const known = wrapped.get(line);
  const rows = known?.width === width ? known.rows : rowsOfLine(line, frame, width);
  wrapped.set(line, { width, rows });
  return rows;
}

function isEchoOfSpeech(lines: readonly Line[], index: number, { view }: Frame): boolean {
  const { tone, text } = lines[index] as Line;
  return (
    tone === 'command' &&
    lines.slice(index + 1, index + 3).some((line) => line.speaker === view.self.id && line.text === text)
  );
}

/** The last `count` rows of a transcript. Only as many lines are wrapped as it takes, however long the night. */
export function lastRows(lines: readonly Line[], frame: Frame, width: number, count: number): Row[] {
  const rows: Row[] = frame.draft
    ? rowsOfLine({ ...frame.draft, text: `${frame.draft.text} …` }, frame, width)
    : [];
  for (let index = lines.length - 1; index >= 0 && rows.length < count; index--) {
    // What was typed as speech is shown once, as speech.
    if (isEchoOfSpeech(lines, index, frame)) {
      rows.unshift([]);
      continue;
    }
    rows.unshift(...wrappedOnce(lines[index] as Line, frame, width));
  }
  return rows.slice(-count);
}
