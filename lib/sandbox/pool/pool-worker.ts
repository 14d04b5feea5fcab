import { setPriority } from 'node:os';
import { Worker } from 'node:worker_threads';
import type { FromWorker, Task, ToWorker } from '../protocol';
import { OUT_OF_MEMORY, timedOut, unavailable } from '../run-errors';
import { LimitExceeded, type RunError } from '../sandbox';
import { TicketBoard } from '../ticket-board';
import type { Job } from './job';

/** How long a job may wait behind others in one worker. */
const PATIENCE_MS = 10;
/** How long past its deadline a run has to stop by itself. */
const GRACE_MS = 250;
const SPINNING_AFTER_MS = 500;
const SPINNING_NICENESS = 15;
const MAX_JOBS = 64;
const THREAD_LIMITS = { maxOldGenerationSizeMb: 256, maxYoungGenerationSizeMb: 4, stackSizeMb: 16 };

export interface WorkerListener {
  /** The worker has become ready, or has finished its jobs. */
  onFree(): void;
  onReturned(unstarted: Job[]): void;
  onExit(worker: PoolWorker, failureToStart: RunError | undefined): void;
}

/** One thread, and the jobs sent to it, oldest first. It runs them one at a time. */
export class PoolWorker {
  state: 'starting' | 'ready' | 'retiring' | 'ending' = 'starting';
  readonly jobs: Job[] = [];
  /** When it last became free. */
  freeAt = performance.now();
  readonly #board = new TicketBoard();
  readonly #thread: Worker;
  #systemThreadId: number | undefined;
  #unsent: Task[] = [];
  #nextTicket = 0;
  /** When each job was given, in the order of `jobs`. */
  readonly #givenAt: number[] = [];
  #isSlow = false;
  #watched: { ticket: number; since: number; computingSince: number } | undefined;
  #cause: RunError | undefined;

  constructor(
    script: string,
    private readonly listener: WorkerListener,
  ) {
    const workerData = this.#board.memory;
    this.#thread = new Worker(script, { env: {}, execArgv: [], workerData, resourceLimits: THREAD_LIMITS })
      .on('message', (message: FromWorker) => this.#receive(message))
      .on('error', (error: NodeJS.ErrnoException) => {
        this.#cause ??= error.code === 'ERR_WORKER_OUT_OF_MEMORY' ? OUT_OF_MEMORY : unavailable(error.message);
      })
      .on('exit', () => this.#onExit());
    this.#thread.unref();
  }

  get isIdle(): boolean {
    return this.state === 'ready' && this.jobs.length === 0;
  }

  /** Whether one more job can expect its turn soon. */
  get isOpen(): boolean {
    return this.state === 'ready' && !this.#isSlow && this.jobs.length < MAX_JOBS;
  }

  /** Whether it is held by one job that waits or spins, as against working through short ones. */
  isHeld(now: number): boolean {
    return this.#board.isWaiting || (this.#watched !== undefined && now - this.#watched.since > PATIENCE_MS);
  }

  give(job: Job, now: number): void {
    this.jobs.push(job);
    this.#givenAt.push(now);
    this.#unsent.push(job.order.task);
    this.#isSlow ||= job.needsOwnWorker;
  }

  /** Sends what was given as one message, so that the thread wakes once. */
  flush(): void {
    if (this.#unsent.length === 0) return;
    this.#send({ type: 'tasks', firstTicket: this.#nextTicket, tasks: this.#unsent });
    this.#nextTicket += this.#unsent.length;
    this.#unsent = [];
  }

  /** Called every few milliseconds while there is work. */
  watch(now: number): void {
    if (now - (this.#givenAt[0] ?? now) > PATIENCE_MS && !this.#isSlow) {
      this.#isSlow = true;
      this.#returnUnstarted();
    }
    const ticket = this.#board.running;
    if (ticket === undefined || ticket !== this.#watched?.ticket) {
      this.#watched = ticket === undefined ? undefined : { ticket, since: now, computingSince: now };
      return;
    }
    if (this.#board.isWaiting) this.#watched.computingSince = now;
    if (now - this.#watched.computingSince > SPINNING_AFTER_MS) this.#lowerPriority();
    const timeoutMs = this.jobs[0]?.order.task.timeoutMs;
    if (timeoutMs !== undefined && now - this.#watched.since > timeoutMs + GRACE_MS) this.end(timedOut(timeoutMs));
  }

  /** Ends the thread. The job that it is running fails with `cause`, and the rest go back to the pool. */
  async end(cause?: RunError): Promise<void> {
    this.#cause ??= cause;
    this.state = 'ending';
    this.#returnUnstarted();
    await this.#thread.terminate();
  }

  #receive(message: FromWorker): void {
    if (message.type === 'ready') {
      this.#systemThreadId = message.systemThreadId;
      if (this.state === 'starting') this.state = 'ready';
      this.#onFree();
    } else if (message.type === 'log') this.jobs[0]?.logs.push(message.line);
    else if (message.type === 'call') this.#answer(message);
    else this.#finishJob(message);
  }

  async #answer({ ticket, id, call }: FromWorker & { type: 'call' }): Promise<void> {
    const answer = await this.jobs[0]?.answer(call);
    if (answer instanceof LimitExceeded) this.#send({ type: 'stop', ticket, message: answer.message });
    else if (answer !== undefined) this.#send({ type: 'answer', ticket, id, answer });
  }

  #finishJob({ outcome, logs, runtimeMs, isSpent }: FromWorker & { type: 'done' }): void {
    const job = this.jobs.shift();
    this.#givenAt.shift();
    for (const line of logs) job?.logs.push(line);
    job?.finish(outcome, runtimeMs);
    if (isSpent || (this.state === 'retiring' && this.jobs.length === 0)) this.end();
    else if (this.jobs.length === 0) this.#onFree();
  }

  #onFree(): void {
    this.#isSlow = false;
    this.#watched = undefined;
    this.freeAt = performance.now();
    this.listener.onFree();
  }

  #returnUnstarted(): void {
    const started = this.jobs.length - this.#board.withdrawBefore(this.#nextTicket);
    this.#givenAt.length = started;
    const unstarted = this.jobs.splice(started);
    if (started === 0) this.#isSlow = false;
    if (unstarted.length > 0) this.listener.onReturned(unstarted);
  }

  /** Leaves the processor to the server and to short runs. A priority cannot be raised again, so the thread retires. */
  #lowerPriority(): void {
    if (this.state !== 'ready' || this.#systemThreadId === undefined) return;
    this.state = 'retiring';
    try {
      setPriority(this.#systemThreadId, SPINNING_NICENESS);
    } catch {
      // The thread has just ended, or runs at a lower priority already.
    }
  }

  #onExit(): void {
    const error = this.#cause ?? unavailable('its worker stopped');
    const hasFailedToStart = this.state === 'starting';
    this.state = 'ending';
    this.#returnUnstarted();
    const runtimeMs = this.#watched ? performance.now() - this.#watched.since : 0;
    for (const job of this.jobs.splice(0)) job.finish({ error }, runtimeMs);
    this.listener.onExit(this, hasFailedToStart ? error : undefined);
  }

  #send(message: ToWorker): void {
    this.#thread.postMessage(message);
  }
}
