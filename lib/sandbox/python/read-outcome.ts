import type { Outcome, RunError } from '../sandbox';
import { Halt } from './halt';

/** The code can write this text itself, so it may blame only itself. */
export function readOutcome(text: string): Outcome {
  const { returned = null, error } = JSON.parse(text);
  if (!error) return { returned };
  const kind = error.kind === 'syntax' || error.kind === 'memory' ? error.kind : 'exception';
  return { error: { kind, message: String(error.message), ...readLine(error.line) } };
}

export function readLine(line: unknown): Pick<RunError, 'line'> {
  return typeof line === 'number' && line > 0 ? { line } : {};
}

/** What it means for the interpreter to be cut short by a throw. */
export function describeThrown(thrown: unknown): RunError {
  if (thrown instanceof Halt) return { kind: thrown.kind, message: thrown.message };
  // Errors of the interpreter's realm are not instances of this one's `Error`.
  const { message } = thrown as Error;
  if (/call stack/.test(message)) return { kind: 'exception', message: 'RecursionError: the calls nest too deeply' };
  return { kind: 'exception', message: `Python stopped: ${message}` };
}
