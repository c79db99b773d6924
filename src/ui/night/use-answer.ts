import { useRef } from 'react';
import type { Keystroke } from '../keys.tsx';

const PAUSE_MS = 500;

/**
 * Reads each key as a yes or a no. One that follows hard on another letter is part of a word,
 * typed by somebody who has not seen the question, and is neither.
 */
export function useAnswer(): (key: Keystroke) => boolean | undefined {
  const typedAt = useRef(Number.NEGATIVE_INFINITY);
  return ({ text }) => {
    const isMidWord = performance.now() - typedAt.current < PAUSE_MS;
    typedAt.current = text === undefined ? Number.NEGATIVE_INFINITY : performance.now();
    return !isMidWord && /^[yn]$/i.test(text ?? '') ? /y/i.test(text ?? '') : undefined;
  };
}
