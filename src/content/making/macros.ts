import { clean } from '../../language/clean.ts';
import { opening } from '../../language/sentences.ts';

/** Spells out a card's macros, and keeps its lines. The player is not known yet, so they become a slot. */
export function expanded(written: string, name: string): string {
  return written
    .replace(/^@@.*$|<START>|END_OF_DIALOG/gim, '')
    .replace(/\{\{\s{0,3}char\s{0,3}\}\}|<(bot|char)>/gi, () => name)
    .replace(/\{\{\s{0,3}user\s{0,3}\}\}|<user>/gi, '{player}')
    .replace(/\{\{([^{}]*)\}\}/g, (_, macro: string) => /^(?:random|pick)::?([^,:]*)/i.exec(macro)?.[1] ?? '')
    .split(/\r?\n/)
    .flatMap((line) => clean(line) || [])
    .join('\n');
}

/** With no markup, and no slot but the player's, which becomes `player`. */
export function plainText(text: string, player: string): string {
  return clean(
    text
      .split('{player}')
      .map((part) => part.replace(/[{}[\]*_`#]/g, ''))
      .join(player),
  );
}

/** What is said aloud in a message, without the action and the markup around it. */
export function spokenIn(message: string, most: number): string {
  const start = message.slice(0, 10 * most).replace(/```[^`]*(```|$)/g, ' ');
  const quoted = [...start.matchAll(/["“]([^"“”]+)["”]/g)].map(([, words = '']) =>
    words.trim().replace(/,$/, '.'),
  );
  return opening(plainText(quoted.join(' ') || start.replace(/\*[^*]*\*/g, ' '), '{name}'), most);
}
