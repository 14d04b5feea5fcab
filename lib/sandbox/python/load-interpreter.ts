import { readFile } from 'node:fs/promises';
import type { ReserveMemory } from '../engine';
import { GuestMemory } from './guest-memory';
import { type EntryPoint, LAYOUT_PATH, type Layout, MEMORY_PATH, MODULE_PATH } from './image';
import { instantiateSealed, type SystemCall } from './instantiate-sealed';
import { SavedMemory } from './saved-memory';
import { refuseCall } from './system/refuse-call';
import { type Listener, systemCalls } from './system/system-calls';

export interface Interpreter {
  readonly memory: GuestMemory;
  /** Undoes all that has run, even if it was cut short. */
  reset(): void;
  /** Calls a function of `guest/entry.py`. */
  call(entryPoint: EntryPoint, message: string, listener: Listener): string;
}

type CPython = {
  memory: WebAssembly.Memory;
  emscripten_stack_init(): void;
  emscripten_stack_get_base(): number;
  _emscripten_stack_restore(pointer: number): void;
  _emscripten_tempret_set(value: number): void;
  PyGILState_Ensure(): number;
  PyBytes_FromStringAndSize(text: number, size: number): number;
  PyBytes_AsString(object: number): number;
  PyBytes_Size(object: number): number;
  PyObject_CallOneArg(callable: number, argument: number): number;
  Py_DecRef(object: number): void;
};

/** Starts CPython from the saved image, without booting it. */
export async function loadInterpreter(reserveMemory: ReserveMemory): Promise<Interpreter> {
  const layout: Layout = JSON.parse(await readFile(LAYOUT_PATH, 'utf8'));
  const image = new SavedMemory(MEMORY_PATH);
  const module = await WebAssembly.compile(await readFile(MODULE_PATH));
  let currentListener: Listener;
  const findSystemCall =
    (name: string): SystemCall =>
    (...values) =>
      (allowed[name] ?? refuseCall(name))(...values);
  const python = instantiateSealed(module, findSystemCall) as unknown as CPython;
  const memory = new GuestMemory(python.memory, image, layout.cardTable, reserveMemory);
  const allowed = systemCalls(memory, () => currentListener);

  return {
    memory,
    reset() {
      memory.reset();
      // These set the module's only mutable globals.
      python._emscripten_tempret_set(0);
      python.emscripten_stack_init();
      python._emscripten_stack_restore(python.emscripten_stack_get_base());
    },
    call(entryPoint, message, listener) {
      currentListener = listener;
      // A run that was halted inside a system call had let go of the interpreter's lock.
      python.PyGILState_Ensure();
      const bytes = Buffer.from(message);
      const argument = python.PyBytes_FromStringAndSize(0, bytes.length);
      memory.write(python.PyBytes_AsString(argument), bytes);
      const result = python.PyObject_CallOneArg(layout.entryPoints[entryPoint], argument);
      if (!result) throw new Error('The code broke the runner around it.');
      python.Py_DecRef(argument);
      return memory.read(python.PyBytes_AsString(result), python.PyBytes_Size(result)).toString();
    },
  };
}
