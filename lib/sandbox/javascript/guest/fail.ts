import { bridge } from './bridge';
import { inspect } from './inspect';

const MAX_LENGTH = 4000;

/** Ends the run with what the code threw. */
export function fail(thrown: unknown): void {
  const isError = thrown instanceof Error;
  const message = isError ? `${thrown.name}: ${thrown.message}` : `Uncaught ${inspect(thrown)}`;
  bridge.fail(message.slice(0, MAX_LENGTH), isError ? String(thrown.stack).slice(0, MAX_LENGTH) : '');
}
