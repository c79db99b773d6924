import type { Frame, MoveOption } from '../../match/connection.ts';
import type { Preview } from '../../match/seat/readings.ts';
import { chatLine, READY, tableTalkIn } from '../../match/seat/table-talk.ts';
import { isAwaited } from '../../match/table/company.ts';
import { isLeaving } from '../../rules/reading/stakes.ts';
import type { Keystroke } from '../keys.tsx';
import { edit, lineOf, type TextLine, typedText } from '../text-line.ts';
import { columnsAt, type MenuItem, sideways } from './menu.ts';
import { pagesOf } from './menu-rows.ts';

/** Where the player is in the menu, or what they are typing. */
export interface Controls {
  path: number[];
  cursor: number;
  /** Present while typing. */
  line?: TextLine;
  history: string[];
  /** How far back in the history the line was taken from. */
  recalled: number;
  /** Which of the line's readings Tab has reached. */
  reading: number;
  /** A move from the menu that would end the night, until it is confirmed. */
  leaving?: MoveOption;
}

const FRESH_CONTROLS: Controls = { path: [], cursor: 0, history: [], recalled: 0, reading: 0 };

export interface Outcome {
  controls: Controls;
  command?: string;
  /** The key of the reading that was on the screen. */
  shown?: string;
}

export function completionsFor(line: TextLine, { moves, suggestions }: Frame): MoveOption[] {
  const typed = typedText(line).toLowerCase().trimStart();
  if (typed === '') return suggestions;
  const starting = moves.filter(({ command }) => command.startsWith(typed));
  const words = typed.split(/\s+/);
  return starting.length > 0
    ? starting
    : moves.filter(({ command }) => words.every((word) => command.includes(word)));
}

export function visiblePage(
  { path, cursor }: Controls,
  frame: Frame,
  width: number,
): { page: MenuItem[][]; current?: MenuItem; position: string } {
  const columns = columnsAt(frame, path);
  const current = columns.flat()[cursor];
  const pages = pagesOf(columns, width, path.length === 0);
  const index = Math.max(
    0,
    pages.findIndex((page) => current && page.flat().includes(current)),
  );
  return {
    page: pages[index] ?? [],
    current,
    position: pages.length > 1 ? `page ${index + 1} of ${pages.length}` : '',
  };
}

/** What is left of the first command that the line is the beginning of. */
export function ghostFor(line: TextLine, frame: Frame): string {
  const typed = typedText(line);
  const [first] = completionsFor(line, frame);
  return typed && first?.command.startsWith(typed.toLowerCase()) ? first.command.slice(typed.length) : '';
}

function typing(
  controls: Controls,
  line: TextLine,
  key: Keystroke,
  frame: Frame,
  previews: Preview[],
): Outcome {
  const text = typedText(line);
  const { history } = controls;
  if (key.name === 'escape' || (text === '' && ['tab', 'enter', 'backspace'].includes(key.name)))
    return { controls: { ...controls, line: undefined } };
  if (key.name === 'enter')
    return {
      controls: {
        ...FRESH_CONTROLS,
        line: lineOf(''),
        history: [text, ...history.filter((old) => old !== text)],
      },
      command: text,
      shown: previews[controls.reading]?.key,
    };
  if (key.name === 'tab') {
    const ghost = ghostFor(line, frame);
    return {
      controls: ghost
        ? { ...controls, line: lineOf(text.toLowerCase() + ghost), reading: 0 }
        : { ...controls, reading: (controls.reading + 1) % (previews.length || 1) },
    };
  }
  if (key.name !== 'up' && key.name !== 'down')
    return { controls: { ...controls, line: edit(line, key), reading: 0 } };
  const recalled = Math.max(0, Math.min(history.length, controls.recalled + (key.name === 'up' ? 1 : -1)));
  return recalled === controls.recalled
    ? { controls }
    : { controls: { ...controls, recalled, reading: 0, line: lineOf(history[recalled - 1] ?? '') } };
}

function choosing(controls: Controls, key: Keystroke, frame: Frame, width: number): Outcome {
  const { path, cursor } = controls;
  const columns = columnsAt(frame, path);
  const items = columns.flat();
  const at = (index: number): Outcome => ({ controls: { ...controls, cursor: index } });
  const open = (item: MenuItem | undefined): Outcome => {
    if (!item || frame.busy) return { controls };
    if ('move' in item && isLeaving(item.move.intent, frame.view))
      return { controls: { ...controls, leaving: item.move } };
    if ('move' in item) return { controls: { ...controls, path: [], cursor: 0 }, command: item.move.command };
    return { controls: { ...controls, path: [...path, items.indexOf(item)], cursor: 0 } };
  };
  if (key.text && /^[1-9]$/.test(key.text)) {
    const label = visiblePage(controls, frame, width).page.flat()[Number(key.text) - 1]?.label;
    return open(items.find((item) => item.label === label));
  }
  if (key.text?.trim() || key.name === 'tab')
    return { controls: { ...controls, line: lineOf(key.text ?? ''), recalled: 0 } };
  switch (key.name) {
    case 'up':
      return at((cursor + items.length - 1) % (items.length || 1));
    case 'down':
      return at((cursor + 1) % (items.length || 1));
    case 'left':
    case 'right':
      return at(sideways(columns, cursor, key.name === 'left' ? -1 : 1));
    case 'enter':
      return open(items[cursor]);
    case 'escape':
    case 'backspace':
      return { controls: { ...controls, path: path.slice(0, -1), cursor: path.at(-1) ?? cursor } };
    default:
      return { controls };
  }
}

function takesLines({ view }: Frame): boolean {
  return (
    view.self.offers?.some(({ listed, intent }) => listed === 'typed' && intent.verb === 'write') === true
  );
}

/** Somebody who is to write starts at the text line, where no letter is a shortcut. */
export function controlsFor(frame: Frame): Controls {
  return takesLines(frame) ? { ...FRESH_CONTROLS, line: lineOf('') } : FRESH_CONTROLS;
}

/** Where a story takes written lines, a paste keeps its line breaks. */
function asTyped(key: Keystroke, frame: Frame): Keystroke {
  return key.text !== undefined && key.pasted && takesLines(frame)
    ? { ...key, text: key.pasted.join(' / ') }
    : key;
}

/** Whether all that a player at a table can do just now is talk to the others. */
export function isOnlooker({ company, view }: Frame): boolean {
  return company !== undefined && (company.next !== undefined || view.self.gone !== undefined);
}

function chatting(
  { line = lineOf(''), history }: Controls,
  key: Keystroke,
  { company, view }: Frame,
): Outcome {
  const controls = { ...FRESH_CONTROLS, history };
  if (key.name !== 'enter') return { controls: { ...controls, line: edit(line, key) } };
  const text = typedText(line).trim();
  if (!text)
    return { controls, command: company?.next && isAwaited(company, view.self.id) ? READY : undefined };
  return { controls, command: tableTalkIn(text, view, company?.next !== undefined) ? text : chatLine(text) };
}

function confirming({ leaving, ...controls }: Controls, key: Keystroke): Outcome {
  return key.text?.toLowerCase() === 'y'
    ? { controls: { ...controls, path: [], cursor: 0 }, command: leaving?.command }
    : { controls };
}

/** `previews` are the readings that are on the screen for the line as it stands. */
export function press(
  controls: Controls,
  pressed: Keystroke,
  frame: Frame,
  width: number,
  previews: Preview[] = [],
): Outcome {
  if (isOnlooker(frame)) return chatting(controls, pressed, frame);
  if (controls.leaving) return confirming(controls, pressed);
  const key = asTyped(pressed, frame);
  return controls.line
    ? typing(controls, controls.line, key, frame, previews)
    : choosing(controls, key, frame, width);
}
