import { setTimeout } from './timers';

type Listener = (event: { type: 'abort'; target: AbortSignal }) => void;

const ABORT = Symbol('abort');

export class AbortSignal {
  aborted = false;
  reason: unknown;
  onabort: Listener | null = null;
  readonly #listeners = new Set<Listener>();

  static abort(reason?: unknown): AbortSignal {
    const signal = new AbortSignal();
    signal[ABORT](reason);
    return signal;
  }

  static timeout(ms: number): AbortSignal {
    if (typeof ms !== 'number' || !(ms >= 0)) throw new TypeError('AbortSignal.timeout needs a number of milliseconds');
    const signal = new AbortSignal();
    const reason = new DOMException('The operation timed out', 'TimeoutError');
    setTimeout(() => signal[ABORT](reason), ms);
    return signal;
  }

  static any(sources: Iterable<AbortSignal>): AbortSignal {
    const signal = new AbortSignal();
    for (const source of sources) {
      if (source.aborted) signal[ABORT](source.reason);
      source.addEventListener('abort', () => signal[ABORT](source.reason));
    }
    return signal;
  }

  addEventListener(type: string, listener: Listener): void {
    if (type === 'abort') this.#listeners.add(listener);
  }

  removeEventListener(type: string, listener: Listener): void {
    if (type === 'abort') this.#listeners.delete(listener);
  }

  throwIfAborted(): void {
    if (this.aborted) throw this.reason;
  }

  [ABORT](reason: unknown = new DOMException('The operation was aborted', 'AbortError')): void {
    if (this.aborted) return;
    this.aborted = true;
    this.reason = reason;
    for (const listener of [this.onabort, ...this.#listeners]) listener?.({ type: 'abort', target: this });
  }
}

export class AbortController {
  readonly signal = new AbortSignal();

  abort(reason?: unknown): void {
    this.signal[ABORT](reason);
  }
}
