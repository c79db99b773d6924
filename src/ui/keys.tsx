import { type Key, useInput, usePaste } from 'ink';
import { createContext, type ReactNode, useContext, useLayoutEffect, useState } from 'react';
import { clean, isJoiner } from '../language/clean.ts';

/** A named key such as "up" or "ctrl+e", or else text to insert. A paste brings its lines as well. */
export type Keystroke =
  { name: string; text?: undefined } | { name: 'text'; text: string; pasted?: string[] };

// biome-ignore format: a lookup table
const NAMES: Partial<Record<keyof Key, string>> = {
  upArrow: 'up', downArrow: 'down', leftArrow: 'left', rightArrow: 'right', pageUp: 'pageup', pageDown: 'pagedown', home: 'home',
  end: 'end', return: 'enter', escape: 'escape', tab: 'tab', backspace: 'backspace', delete: 'delete',
};
const CONTROLS: Record<string, string> = { '\r': 'enter', '\n': 'enter', '\t': 'tab', '\x7f': 'backspace' };

function keystrokesOf(input: string, key: Key): Keystroke[] {
  const name = Object.entries(NAMES).find(([flag]) => key[flag as keyof Key])?.[1];
  const isByWord = (key.ctrl || key.meta) && ['left', 'right', 'backspace', 'delete'].includes(name ?? '');
  if (name) return [{ name: isByWord ? `word+${name}` : name }];
  if (key.ctrl || key.meta) return [{ name: `${key.ctrl ? 'ctrl' : 'alt'}+${input}` }];
  // Fast typing arrives as one chunk, with its Enter still in it.
  return [...input].flatMap((text): Keystroke[] => {
    const control = CONTROLS[text];
    if (control) return [{ name: control }];
    return text === ' ' || isJoiner(text) || clean(text) ? [{ name: 'text', text }] : [];
  });
}

/** A paste may go between two words. */
function withEdges(pasted: string): string {
  const [start, end] = [/^[ \t]/, /[ \t]$/].map((edge) => (edge.test(pasted) ? ' ' : ''));
  return clean(pasted) ? `${start}${clean(pasted)}${end}` : (start ?? '');
}

type Listener = (key: Keystroke) => void;

const Listeners = createContext(new Set<Listener>());

/**
 * Holds the keyboard for as long as the app runs. Were each screen to take it for itself, the
 * terminal would echo whatever was typed between two of them, and scroll the display out of true.
 */
export function Keyboard({ muted, children }: { muted: boolean; children: ReactNode }): ReactNode {
  const [listeners] = useState(() => new Set<Listener>());
  const send = (key: Keystroke): void => {
    for (const listener of muted ? [] : [...listeners]) listener(key);
  };
  useInput((input, key) => keystrokesOf(input, key).forEach(send));
  usePaste((text) =>
    send({
      name: 'text',
      text: withEdges(text),
      pasted: text
        .split(/[\r\n]+/)
        .map(clean)
        .filter(Boolean),
    }),
  );
  return <Listeners value={listeners}>{children}</Listeners>;
}

export function useKeys(onKey: Listener): void {
  const listeners = useContext(Listeners);
  // A layout effect, so that a screen is listening by the time that it can be seen.
  useLayoutEffect(() => {
    listeners.add(onKey);
    return () => void listeners.delete(onKey);
  });
}
