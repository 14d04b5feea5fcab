import { EventEmitter } from 'node:events';
import type { TaskList, WorkerEvents, WorkerPool } from 'graphile-worker';
import type { Pool } from 'pg';
import type { Logger as Log } from 'pino';
import { SECOND } from '@/lib/common/time';
import { MAX_RUNNING } from '../job';

// The bundle would hoist a static import, and a server on SQLite would load it too.
const { Logger, runTaskList } = await import('graphile-worker');

const WORKER_OPTIONS = {
  concurrentJobs: MAX_RUNNING,
  pollInterval: 250,
  // One query looks for work on behalf of all workers. A larger batch could take two jobs of one lane.
  localQueue: { size: 1, ttl: SECOND },
  // Without batching, a failure to report a job's end is an unhandled rejection.
  completeJobBatchDelay: 0,
  failJobBatchDelay: 0,
  gracefulShutdownAbortTimeout: 0,
};

/** The workers end by themselves when they cannot report a job's end. */
export function runWorkers(pool: Pool, tasks: TaskList, log: Log): WorkerPool {
  let hasLooked = false;
  const events = new EventEmitter() as WorkerEvents;
  events.once('localQueue:getJobs:complete', () => {
    hasLooked = true;
  });

  // Its own messages can quote a payload, so only the error is passed on.
  const logger = new Logger(() => (level, _message, details) => {
    if (level !== 'error') return;
    log.debug({ err: details?.error ?? details?.fatalError }, 'the job queue met an error');
    // Workers whose first look failed keep that failure for good.
    if (!hasLooked) queueMicrotask(() => stopWorkers(workers));
  });

  const workers = runTaskList(
    { logger, events, noHandleSignals: true, preset: { worker: WORKER_OPTIONS } },
    tasks,
    pool,
  );
  return workers;
}

/** Aborts the signals of running jobs. Await the workers themselves for the end. */
export function stopWorkers(workers: WorkerPool): void {
  if (!workers._shuttingDown) Promise.resolve(workers.gracefulShutdown()).catch(() => {});
}
