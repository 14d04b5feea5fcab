import type { Engine, GuestPort } from '../engine';
import { MAX_CALLS, MAX_CALLS_AT_ONCE, MAX_PENDING_TIMERS, MAX_SENT_BYTES } from '../limits';
import type { FromWorker, Task } from '../protocol';
import { NEVER_SETTLES, SENT_TOO_MUCH, TOO_MANY_CALLS, TOO_MANY_TIMERS, timedOut, unavailable } from '../run-errors';
import type { Outcome, RunError } from '../sandbox';
import { LogCapture } from './log-capture';
import { readOutcome, readRequest } from './read-guest';

const TIMER_ANSWER = JSON.stringify({ value: null });

type Call = FromWorker & { type: 'call' };

export interface RunListener {
  send(message: FromWorker): void;
  onWaiting(isWaiting: boolean): void;
  onDone(message: FromWorker & { type: 'done' }): void;
}

/** Drives an engine through one task, and holds it to the limits that are the same in every language. */
export class GuestRun implements GuestPort {
  readonly #startedAt = performance.now();
  readonly #logs: LogCapture;
  readonly #timers = new Set<NodeJS.Timeout>();
  #deadlineTimer: NodeJS.Timeout | undefined;
  #callsMade = 0;
  /** The ids of the calls that the host has been sent and the code has yet to take the answer to. */
  readonly #underWay = new Set<number>();
  readonly #cancelled = new Set<number>();
  #heldBack: Call[] = [];
  #bytesSent = 0;
  /** Set by a limit. It overrides whatever the code goes on to return. */
  #stopped: RunError | undefined;
  #hasCrashed = false;

  constructor(
    readonly ticket: number,
    private readonly task: Task,
    private readonly engine: Engine,
    private readonly listener: RunListener,
  ) {
    this.#logs = new LogCapture((line) => listener.send({ type: 'log', line }));
  }

  start(): void {
    this.#step(() => {
      if (this.task.action === 'run') return this.engine.start(this.task, this);
      const error = this.engine.findSyntaxError(this.task.code);
      return error ? { error } : { returned: null };
    });
  }

  answerCall(id: number, answer: string): void {
    this.#underWay.delete(id);
    for (const call of this.#heldBack.splice(0)) this.#call(call);
    this.#resume(id, answer);
  }

  /** The host met a limit while answering a call. */
  stop(message: string): void {
    this.#finish({ error: { kind: 'limit', message } });
  }

  /** The pool has no memory to spare. The engine is still running, and learns of it from `shouldStop`. */
  refuseMemory(): void {
    this.#stopped ??= unavailable('too many runs need a lot of memory at once');
  }

  log(line: string): void {
    this.#logs.write(line);
  }

  request(id: number, text: string): void {
    if (this.#stopped) return;
    const bytes = Buffer.byteLength(text);
    const read = this.#bytesSent + bytes > MAX_SENT_BYTES ? { error: SENT_TOO_MUCH } : readRequest(text);
    if (read.error) this.#stopped = read.error;
    else if (read.request.kind === 'sleep') this.#sleep(id, read.request.ms);
    else if (read.request.kind === 'cancel') this.#cancel(id);
    else if (this.#callsMade === MAX_CALLS) this.#stopped = TOO_MANY_CALLS;
    else {
      this.#callsMade++;
      this.#bytesSent += bytes;
      this.#call({ type: 'call', ticket: this.ticket, id, call: read.request });
    }
  }

  shouldStop(): boolean {
    if (performance.now() - this.#startedAt >= this.task.timeoutMs) this.#stopped ??= timedOut(this.task.timeoutMs);
    return this.#stopped !== undefined;
  }

  #call(message: Call): void {
    // An audit note has no reply to speak of, and must be kept even if the code does not wait for it.
    if (this.#underWay.size >= MAX_CALLS_AT_ONCE && message.call.kind !== 'audit') this.#heldBack.push(message);
    else {
      this.#underWay.add(message.id);
      this.listener.send(message);
    }
  }

  /** A call that is under way keeps its place until the host has answered that it stopped. */
  #cancel(id: number): void {
    this.#heldBack = this.#heldBack.filter((call) => call.id !== id);
    if (!this.#underWay.has(id) || this.#cancelled.has(id)) return;
    this.#cancelled.add(id);
    this.listener.send({ type: 'cancel', id });
  }

  #sleep(id: number, ms: number): void {
    if (this.#timers.size >= MAX_PENDING_TIMERS) {
      this.#stopped = TOO_MANY_TIMERS;
      return;
    }
    // Node fires at once a timer that is too long for it. One that outlasts the run need never fire.
    const delay = Math.min(Math.max(Math.ceil(ms), 0), 2 * this.task.timeoutMs);
    const timer = setTimeout(() => {
      this.#timers.delete(timer);
      this.#resume(id, TIMER_ANSWER);
    }, delay);
    this.#timers.add(timer);
  }

  #resume(id: number, answer: string): void {
    this.listener.onWaiting(false);
    this.#step(() => this.engine.resume(id, answer));
  }

  #step(enter: () => Outcome | undefined): void {
    const outcome = this.#guard(enter);
    this.shouldStop();
    if (this.#stopped) this.#finish({ error: this.#stopped });
    else if (outcome) this.#finish(readOutcome(outcome));
    else if (this.#timers.size === 0 && this.#underWay.size === 0) this.#finish({ error: NEVER_SETTLES });
    else this.#wait();
  }

  #guard(enter: () => Outcome | undefined): Outcome | undefined {
    try {
      return enter();
    } catch (error) {
      this.#hasCrashed = true;
      return { error: { kind: 'exception', message: `The code crashed its interpreter: ${String(error)}` } };
    }
  }

  #wait(): void {
    const { timeoutMs } = this.task;
    this.#deadlineTimer ??= setTimeout(
      () => this.#finish({ error: timedOut(timeoutMs) }),
      this.#startedAt + timeoutMs - performance.now(),
    );
    this.listener.onWaiting(true);
  }

  #finish(outcome: Outcome): void {
    clearTimeout(this.#deadlineTimer);
    for (const timer of this.#timers) clearTimeout(timer);
    this.listener.onWaiting(false);
    this.listener.onDone({
      type: 'done',
      outcome,
      logs: this.#logs.held,
      runtimeMs: performance.now() - this.#startedAt,
      isSpent: this.#hasCrashed || this.engine.isSpent(),
    });
  }
}
