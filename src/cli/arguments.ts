import { InvalidArgumentError } from 'commander';
import { LONGEST_NAME } from '../ui/lobby/lobby.ts';
import { UsageError } from './errors.ts';

// How the values on a command line are read.

export function wholeNumber(least: number, most: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(`It must be a whole number from ${least} to ${most}.`);
  };
}

export const seed = wholeNumber(0, Number.MAX_SAFE_INTEGER);
export const turns = wholeNumber(1, 50);

export function shortName(text: string): string {
  if (text.length > LONGEST_NAME)
    throw new InvalidArgumentError(`A name may have at most ${LONGEST_NAME} characters.`);
  return text;
}

export function repeated(
  parse: (text: string) => string = String,
): (text: string, earlier?: string[]) => string[] {
  return (text, earlier = []) => [...earlier, parse(text)];
}

export function address(text: string): string {
  const url = URL.parse(text.includes('://') ? text : `http://${text}`);
  if (url && /^https?:$/.test(url.protocol) && !url.username && !url.password && !url.search)
    return (url.origin + url.pathname).replace(/\/+$/, '');
  // Commander would repeat the text, which may hold a key.
  throw new UsageError('An address begins with http:// or https://, and has no password or query in it.');
}
