import { availableParallelism } from 'node:os';
import { unavailable } from '../run-errors';
import type { RunError } from '../sandbox';
import { type Capacity, hasRoom } from './capacity';
import { Job, type JobResult, type Order } from './job';
import { PoolWorker, type WorkerListener } from './pool-worker';

const WATCH_INTERVAL_MS = 5;
const MAX_QUEUED_LIVE_JOBS = 2000;
/** More workers than this help only when the others are waiting or spinning. */
const MAX_COMPUTING_WORKERS = Math.max(2, availableParallelism());
const BUSY = unavailable('too many runs are under way; try again shortly');
const CLOSED = unavailable('the server is shutting down');

export interface PoolSettings {
  script: string;
  capacity: Capacity;
  /** How long a live job waits for room before it is refused. */
  maxWaitMs: number;
  /** How long a worker stays idle before it is given back. */
  idleMs: number;
  /** The same for the last worker, which spares the next run a cold start. */
  lastIdleMs: number;
}

/**
 * The workers of one language. Jobs go in batches to the first worker, which keeps it hot and wakes no other. Jobs that
 * are held up there come back, and each then gets a worker to itself: so the pool grows only when runs wait or spin.
 */
export class Pool implements WorkerListener {
  #workers: PoolWorker[] = [];
  readonly #queues = { live: [] as Job[], background: [] as Job[] };
  #isDispatchDue = false;
  #isClosed = false;
  #watchTimer: NodeJS.Timeout | undefined;
  readonly #sweepTimer: NodeJS.Timeout;

  constructor(private readonly settings: PoolSettings) {
    this.#sweepTimer = setInterval(() => this.#endIdleWorkers(), settings.idleMs / 2).unref();
  }

  get size(): number {
    return this.#workers.length;
  }

  submit(order: Order): Promise<JobResult> {
    return new Promise((resolve) => {
      const job = new Job(order, resolve);
      const queue = this.#queues[order.priority];
      if (this.#isClosed) return job.finish({ error: CLOSED });
      if (order.priority === 'live' && queue.length >= MAX_QUEUED_LIVE_JOBS) return job.finish({ error: BUSY });
      queue.push(job);
      this.#watchTimer ??= setInterval(() => this.#watch(), WATCH_INTERVAL_MS);
      this.#dispatchSoon();
    });
  }

  warm(): void {
    const [first] = this.#workers;
    if (first) first.freeAt = performance.now();
    else if (!this.#isClosed) this.#startWorker();
  }

  async close(): Promise<void> {
    this.#isClosed = true;
    clearInterval(this.#sweepTimer);
    const endings = this.#workers.map((worker) => worker.end(CLOSED));
    this.#failQueued(CLOSED);
    await Promise.all(endings);
  }

  onFree(): void {
    if (this.#hasQueued()) this.#dispatchSoon();
  }

  onReturned(unstarted: Job[]): void {
    for (const job of unstarted.toReversed()) {
      job.needsOwnWorker = true;
      this.#queues[job.order.priority].unshift(job);
    }
  }

  onExit(worker: PoolWorker, failureToStart: RunError | undefined): void {
    this.#workers = this.#workers.filter((other) => other !== worker);
    if (failureToStart && this.size === 0) this.#failQueued(failureToStart);
  }

  #dispatchSoon(): void {
    if (this.#isDispatchDue) return;
    this.#isDispatchDue = true;
    setImmediate(() => {
      this.#isDispatchDue = false;
      this.#dispatch(performance.now());
    });
  }

  #dispatch(now: number): void {
    let wanting = 0;
    for (const priority of ['live', 'background'] as const) {
      // Once one job of an agent cannot be placed, those behind it need not be tried.
      const stuckAgents = new Map<string, 'no room' | 'no worker'>();
      this.#queues[priority] = this.#queues[priority].filter((job) => {
        const placement = stuckAgents.get(job.order.agentId) ?? this.#place(job, now);
        if (placement === 'placed') return false;
        stuckAgents.set(job.order.agentId, placement);
        if (placement === 'no worker') wanting++;
        const isRefused =
          placement === 'no room' && priority === 'live' && now - job.queuedAt > this.settings.maxWaitMs;
        if (isRefused) job.finish({ error: BUSY });
        return !isRefused;
      });
    }
    for (const worker of this.#workers) worker.flush();
    if (wanting > 0) this.#grow(wanting, now);
  }

  #place(job: Job, now: number): 'placed' | 'no room' | 'no worker' {
    const { agentId, priority } = job.order;
    const worker = this.#workers.find((candidate) => (job.needsOwnWorker ? candidate.isIdle : candidate.isOpen));
    const others = this.#workers.filter((other) => other !== worker && other.jobs.length > 0);
    const usage = {
      busy: others.length,
      byAgent: others.filter(({ jobs }) => jobs.some(({ order }) => order.agentId === agentId)).length,
      byBackground: others.filter(({ jobs }) => jobs.some(({ order }) => order.priority === 'background')).length,
    };
    if (!hasRoom(this.settings.capacity, usage, priority === 'background')) return 'no room';
    worker?.give(job, now);
    return worker ? 'placed' : 'no worker';
  }

  #grow(wanting: number, now: number): void {
    const starting = this.#workers.filter(({ state }) => state === 'starting').length;
    const computing = this.#workers.filter((worker) => worker.jobs.length > 0 && !worker.isHeld(now)).length;
    const wanted = Math.min(this.size === starting ? 1 : wanting, MAX_COMPUTING_WORKERS - computing) - starting;
    for (let added = 0; added < wanted && this.size < this.settings.capacity.workers; added++) this.#startWorker();
  }

  #startWorker(): void {
    this.#workers.push(new PoolWorker(this.settings.script, this));
  }

  #watch(): void {
    const now = performance.now();
    for (const worker of this.#workers) worker.watch(now);
    if (this.#hasQueued()) this.#dispatch(now);
    else if (this.#workers.every(({ jobs }) => jobs.length === 0)) {
      clearInterval(this.#watchTimer);
      this.#watchTimer = undefined;
    }
  }

  #endIdleWorkers(): void {
    const { idleMs, lastIdleMs } = this.settings;
    for (const [index, worker] of this.#workers.entries()) {
      if (worker.isIdle && performance.now() - worker.freeAt > (index === 0 ? lastIdleMs : idleMs)) worker.end();
    }
  }

  #hasQueued(): boolean {
    return this.#queues.live.length + this.#queues.background.length > 0;
  }

  #failQueued(error: RunError): void {
    for (const queue of Object.values(this.#queues)) for (const job of queue.splice(0)) job.finish({ error });
  }
}
