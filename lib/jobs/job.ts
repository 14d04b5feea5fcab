import type { Write } from '@/db/write';
import type { Context } from '@/lib/common/context';
import { HOUR } from '@/lib/common/time';

/** Of each kind, on each server. Kinds share no places, so none can hold up another. */
export const MAX_RUNNING = 64;

/** Names a kind of job and types its payload. It stands apart from the handler, so that queueing imports no logic. */
export interface JobKind<Payload> {
  name: string;
  /** Never set: it only carries the type. */
  payload?: Payload;
}

export interface JobOptions {
  /** Defaults to now. */
  runAt?: number;
  /** Replaces the waiting job that has this key. */
  key?: string;
  /** Jobs of one lane run one at a time. */
  lane?: string;
}

export interface JobHandler {
  name: string;
  run(context: Context, payload: unknown, signal: AbortSignal): Promise<void>;
}

export interface JobQueue {
  /** The writes that queue a job, to commit with the change that causes it. */
  add<Payload>(kind: JobKind<Payload>, payload: Payload, options?: JobOptions): Write[];
  start(context: Context, handlers: JobHandler[]): Promise<void>;
  /** Aborts the signals of running jobs and waits for them. */
  stop(): Promise<void>;
}

/** Deletes what has outlived its time. Each runs at start and hourly, on every server. */
export type Sweep = (context: Context) => Promise<void>;

export function defineJob<Payload>(name: string): JobKind<Payload> {
  return { name };
}

/**
 * A job runs at least once: again after a crash, and again, later each time, for as long as it throws. When the signal
 * aborts, the server is stopping, and the handler should throw soon.
 */
export function handleJob<Payload>(
  { name }: JobKind<Payload>,
  run: (context: Context, payload: Payload, signal: AbortSignal) => Promise<void>,
): JobHandler {
  return { name, run };
}

export function retryDelay(failures: number): number {
  return Math.min(1000 * 2 ** (failures - 1), HOUR);
}
