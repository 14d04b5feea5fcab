import { LRUCache } from 'lru-cache';
import type { Engine, GuestPort, Program } from '../engine';
import type { Outcome, RunError } from '../sandbox';
import type { EntryPoint } from './image';
import { loadInterpreter } from './load-interpreter';
import { describeThrown, readLine, readOutcome } from './read-outcome';
import { RunListener } from './run-listener';

export const PYTHON_PROVIDER = 'pyodide';

const MAX_CACHED_CHARACTERS = 4_000_000;
/** WebAssembly memory never shrinks, so an engine that has grown by more than this is worth replacing. */
const MAX_KEPT_GROWTH_BYTES = 32 * 2 ** 20;
const SILENT_PORT: GuestPort = { log: () => {}, request: () => {}, shouldStop: () => false };
/** V8 compiles each WebAssembly function when it is first called. The first real run should not wait for that. */
const WARM_UP: Program = {
  code: `import re\nprint(f"{goal.key}")\nreturn {"value": bool(re.fullmatch(r"[a-z]+\\d?", goal.key.strip()))}`,
  parameter: 'goal',
  input: JSON.stringify({ argument: { key: 'warm' }, identity: {} }),
};

export async function createPythonEngine(): Promise<Engine> {
  const interpreter = await loadInterpreter();
  const bytecodes = new LRUCache<string, string>({
    maxSize: MAX_CACHED_CHARACTERS,
    sizeCalculation: (bytecode, source) => bytecode.length + source.length,
  });
  let listener = new RunListener(SILENT_PORT);

  function enter(entryPoint: EntryPoint, message: string): Outcome | undefined {
    let outcome: Outcome;
    try {
      const reply = interpreter.call(entryPoint, message, listener);
      if (!reply) return undefined;
      outcome = readOutcome(reply);
    } catch (thrown) {
      const error = describeThrown(thrown);
      outcome = { error: error.kind === 'exception' ? { ...error, ...findHaltedLine() } : error };
    }
    listener.flush();
    return outcome;
  }

  function findHaltedLine(): Pick<RunError, 'line'> {
    try {
      return readLine(JSON.parse(interpreter.call('locate', '', listener)).returned);
    } catch {
      // The interpreter is past asking, and the error stands without a line.
      return {};
    }
  }

  function enterClean(entryPoint: EntryPoint, message: string, port: GuestPort): Outcome | undefined {
    interpreter.reset();
    listener = new RunListener(port);
    return enter(entryPoint, message);
  }

  /** Bytecode comes from a clean interpreter in which no owner's code has run, so no run can taint the cache. */
  function translate(code: string, parameter: Program['parameter'], port: GuestPort): Outcome | undefined {
    const source = `${parameter}\n${code}`;
    const cached = bytecodes.get(source);
    if (cached) return { returned: cached };
    const outcome = enterClean('translate', source, { ...SILENT_PORT, shouldStop: () => port.shouldStop() });
    if (outcome && !outcome.error) bytecodes.set(source, String(outcome.returned));
    return outcome;
  }

  const engine: Engine = {
    start({ code, parameter, input }, port) {
      const bytecode = translate(code, parameter, port);
      return !bytecode || bytecode.error ? bytecode : enterClean('start', `${bytecode.returned}\n${input}`, port);
    },
    resume: (id, answer) => enter('resume', `${id}\n${answer}`),
    findSyntaxError(code) {
      const error = translate(code, 'goal', SILENT_PORT)?.error;
      return error && { ...error, kind: 'syntax' };
    },
    isSpent: () => interpreter.memory.addedBytes > MAX_KEPT_GROWTH_BYTES,
  };
  engine.start(WARM_UP, SILENT_PORT);
  return engine;
}
