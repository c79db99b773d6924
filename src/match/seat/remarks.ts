import { clean } from '../../language/clean.ts';
import type { Line } from '../../language/line.ts';
import type { Frame } from '../connection.ts';
import type { Objection } from './interpreter.ts';
import { nearestCommands } from './options.ts';

// What the game says about a typed line, as against what comes of it.

const ECHO_LENGTH = 200;

export function echoOf(line: string): string {
  return clean(line.slice(0, ECHO_LENGTH));
}

export function aside(text: string | false | undefined): Line[] {
  return text ? [{ text, tone: 'aside' }] : [];
}

export function objectionLines(
  line: string,
  { objection, intent, isQuestion }: Objection,
  { moves, suggestions }: Pick<Frame, 'moves' | 'suggestions'>,
): Line[] {
  const nearest =
    isQuestion || intent?.verb === 'whisper' ? [] : nearestCommands(line, intent, moves, suggestions);
  return [{ text: objection }, ...aside(nearest.length > 0 && `Try: ${nearest.join(' · ')}`)];
}
