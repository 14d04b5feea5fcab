import { OUT_OF_MEMORY } from '../run-errors';
import type { RunError } from '../sandbox';
import { OWNER_FILE } from './guest-contract';

const OWNER_FRAME = new RegExp(`${OWNER_FILE}:(\\d+)`);
const MEMORY_MESSAGE = /^(?:InternalError: (?:out of memory|string too long))/;

/** Turns what the code threw into an error at the owner's innermost line. */
export function describeFailure(message: string, stack: string, code: string): RunError {
  const error: RunError = MEMORY_MESSAGE.test(message) ? OUT_OF_MEMORY : { kind: 'exception', message };
  const line = Number(OWNER_FRAME.exec(stack)?.[1]);
  // The line after the owner's last is ours: it calls a pasted `handle`.
  return line <= code.split('\n').length ? { ...error, line } : error;
}
