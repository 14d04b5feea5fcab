import type { RunError } from '../sandbox';

/** Thrown by the host through the interpreter's stack, to end a run. Python cannot catch it. */
export class Halt extends Error {
  constructor(
    readonly kind: RunError['kind'],
    message: string,
  ) {
    super(message);
  }
}
