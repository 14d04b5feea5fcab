import { setPriority } from 'node:os';

const SPINNING_NICENESS = 10;

/** Makes a thread yield the processor to the server and to short runs. Without privileges this cannot be undone. */
export function lowerPriority(systemThreadId: number): void {
  try {
    setPriority(systemThreadId, SPINNING_NICENESS);
  } catch {
    // The thread has just ended, or runs at a lower priority already.
  }
}
