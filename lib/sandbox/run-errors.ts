import { describeBytes, MAX_ADDED_MEMORY_BYTES } from './limits';
import type { RunError } from './sandbox';

export const OUT_OF_MEMORY: RunError = {
  kind: 'memory',
  message: `The code needed more than ${describeBytes(MAX_ADDED_MEMORY_BYTES)} of memory.`,
};

export const NEVER_SETTLES: RunError = {
  kind: 'exception',
  message: 'The code waits for something that can never happen: no call or timer is pending.',
};

export function timedOut(timeoutMs: number): RunError {
  return { kind: 'timeout', message: `The code did not finish within ${timeoutMs / 1000} s.` };
}

export function tooLarge(subject: string, limitBytes: number): RunError {
  return { kind: 'limit', message: `${subject} is larger than ${describeBytes(limitBytes)}.` };
}

export function unavailable(cause: string): RunError {
  return { kind: 'unavailable', message: `The sandbox is unavailable: ${cause}.` };
}
