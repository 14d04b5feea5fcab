import { cancel, newRequestId, send } from './requests';

type Callback = (...values: unknown[]) => void;

const timers = new Set<number>();

function schedule(callback: Callback, delay: unknown, values: unknown[], repeats: boolean): number {
  if (typeof callback !== 'function') throw new TypeError('A timer needs a function to call');
  const id = newRequestId();
  const sleep = { kind: 'sleep', ms: Math.min(Math.max(Number(delay) || 0, 0), Number.MAX_SAFE_INTEGER) };
  function fire(): void {
    if (repeats) send(id, sleep, fire);
    else timers.delete(id);
    callback(...values);
  }
  timers.add(id);
  send(id, sleep, fire);
  return id;
}

export function setTimeout(callback: Callback, delay?: unknown, ...values: unknown[]): number {
  return schedule(callback, delay, values, false);
}

export function setInterval(callback: Callback, delay?: unknown, ...values: unknown[]): number {
  return schedule(callback, delay, values, true);
}

export function clearTimeout(id: number): void {
  if (timers.delete(id)) cancel(id);
}
