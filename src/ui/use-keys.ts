import { type Key, useInput, usePaste } from 'ink';
import { clean } from '../language/clean.ts';

/** A named key such as "up" or "ctrl+e", or else text to insert. */
export type Keystroke = { name: string; text?: undefined } | { name: 'text'; text: string; pasted?: boolean };

// biome-ignore format: a lookup table
const NAMES: Partial<Record<keyof Key, string>> = {
  upArrow: 'up', downArrow: 'down', leftArrow: 'left', rightArrow: 'right', pageUp: 'pageup', pageDown: 'pagedown', home: 'home',
  end: 'end', return: 'enter', escape: 'escape', tab: 'tab', backspace: 'backspace', delete: 'delete',
};
const CONTROLS: Record<string, string> = { '\r': 'enter', '\n': 'enter', '\t': 'tab', '\x7f': 'backspace' };

function keystrokesOf(input: string, key: Key): Keystroke[] {
  const name = Object.entries(NAMES).find(([flag]) => key[flag as keyof Key])?.[1];
  if (name) return [{ name }];
  if (key.ctrl || key.meta) return [{ name: `${key.ctrl ? 'ctrl' : 'alt'}+${input}` }];
  // Fast typing arrives as one chunk, with its Enter still in it.
  return [...input].flatMap((text): Keystroke[] => {
    const control = CONTROLS[text];
    if (control) return [{ name: control }];
    return text === ' ' || clean(text) ? [{ name: 'text', text }] : [];
  });
}

export function useKeys(onKey: (key: Keystroke) => void): void {
  useInput((input, key) => {
    for (const keystroke of keystrokesOf(input, key)) onKey(keystroke);
  });
  usePaste((text) => onKey({ name: 'text', text: clean(text), pasted: true }));
}
