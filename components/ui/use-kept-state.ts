import { useReducer } from 'react';

/**
 * State that is still there when its component comes back, held in the caller's `kept`.
 * It is for text that can hold a real person's data, which must stay out of browser storage.
 */
export function useKeptState<State>(
  kept: Map<string, State>,
  key: string,
): [State | undefined, (state: State | undefined) => void] {
  const [, redraw] = useReducer((count: number) => count + 1, 0);
  function keep(state: State | undefined): void {
    if (state === undefined) kept.delete(key);
    else kept.set(key, state);
    redraw();
  }
  return [kept.get(key), keep];
}
