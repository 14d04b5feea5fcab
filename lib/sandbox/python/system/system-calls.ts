import { randomBytes } from 'node:crypto';
import { OUT_OF_MEMORY } from '../../run-errors';
import type { GuestMemory } from '../guest-memory';
import { Halt } from '../halt';
import type { SystemCall } from '../instantiate-sealed';
import { clockCalls } from './clock-calls';
import { fileCalls } from './file-calls';

/** The host's side of one run. `receive` and `poll` may throw a `Halt`. */
export interface Listener {
  receive(descriptor: number, bytes: Buffer): void;
  /** Called every few steps of Python code. */
  poll(): void;
  /** The run's own clock. Compiling has none. */
  now?(): number;
}

/** All that the interpreter can ask of the world. */
export function systemCalls(memory: GuestMemory, listener: () => Listener): Record<string, SystemCall> {
  return {
    ...clockCalls(memory, () => listener().now?.() ?? Date.now()),
    ...fileCalls(memory, (descriptor, bytes) => listener().receive(descriptor, bytes)),
    random_get: (address: number, length: number) => {
      memory.write(address, randomBytes(memory.read(address, length).length));
      return 0;
    },
    emscripten_resize_heap: (size: number) => {
      if (memory.growTo(size >>> 0)) return 1;
      throw new Halt(OUT_OF_MEMORY);
    },
    _Py_CheckEmscriptenSignals_Helper: () => {
      listener().poll();
      return 0;
    },
  };
}
