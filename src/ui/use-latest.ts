import { useReducer, useRef } from 'react';

/** State that can be read back at once, since several keys may arrive between two renders. */
export function useLatest<State>(initial: State): [get: () => State, set: (state: State) => void] {
  const state = useRef(initial);
  const [, redraw] = useReducer((count: number) => count + 1, 0);
  return [
    () => state.current,
    (next) => {
      state.current = next;
      redraw();
    },
  ];
}
