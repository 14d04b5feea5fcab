import { eq } from 'drizzle-orm';
import type { JobHelpers, TaskList, WorkerPool } from 'graphile-worker';
import type { Pool } from 'pg';
import type { Store } from '@/db/store';
import { guard, retryOnConflict } from '@/db/write';
import type { Context } from '@/lib/common/context';
import { pause } from '@/lib/common/pause';
import { type Clock, SECOND } from '@/lib/common/time';
import { type JobHandler, type JobQueue, retryDelay } from '../job';
import { JOBS_CHANGED } from '../table-queue';
import { addStatement, openEnvelope, rescheduleStatement } from './job-statements';
import { deleteEmptyLanes, freeLapsedLeases, GIVE_UP_AFTER, RENEW_EVERY, renewLeases } from './leases';
import { runWorkers, stopWorkers } from './run-workers';

/** Time for graphile-worker to free the lane of a job that has ended. */
const LANE_FREED_AFTER = 15;
const ROUNDS_BETWEEN_TIDYING = 12;

/** A second try has a key of its own, so that it never displaces a job that was added meanwhile. */
const retryKey = (key: string | null): string | null => key && `${key.replace(/#retry$/, '')}#retry`;

/** For any number of servers on one PostgreSQL. */
export function createGraphileQueue(store: Store, pool: Pool, clock: Clock): JobQueue {
  const stopping = new AbortController();
  const giveUpTimers = new Map<string, NodeJS.Timeout>();
  let workers: WorkerPool | undefined;
  let loops: Promise<unknown> | undefined;

  async function run(context: Context, handler: JobHandler, { job: row, abortSignal }: JobHelpers): Promise<void> {
    const job = openEnvelope(row.payload);
    const cutShort = new AbortController();
    const abort = (): void => cutShort.abort();
    abortSignal.addEventListener('abort', abort);
    giveUpTimers.set(String(row.id), setTimeout(abort, GIVE_UP_AFTER));
    try {
      await handler.run(context, job.payload, cutShort.signal);
    } catch (error) {
      const again = { ...job, key: retryKey(job.key) };
      if (!cutShort.signal.aborted) {
        context.log.error({ err: error, job: job.kind }, 'job failed');
        again.runAt = clock.now() + retryDelay(++again.failures);
      }
      await store.commit([addStatement(again, clock.now())]);
    } finally {
      abortSignal.removeEventListener('abort', abort);
      clearTimeout(giveUpTimers.get(String(row.id)));
      giveUpTimers.delete(String(row.id));
      if (job.lane) setTimeout(() => workers?.nudge(1), LANE_FREED_AFTER);
    }
  }

  async function keepWorking({ log }: Context, tasks: TaskList): Promise<void> {
    while (!stopping.signal.aborted) {
      workers = runWorkers(pool, tasks, log);
      await workers.promise.catch((error: unknown) => log.warn({ err: error }, 'the job queue stopped'));
      await pause(SECOND, stopping.signal);
    }
  }

  async function keepLeases({ log }: Context): Promise<void> {
    for (let round = 1; !stopping.signal.aborted; round++) {
      try {
        const renewed = await renewLeases(pool, workers?.id ?? '', [...giveUpTimers.keys()]);
        for (const id of renewed) giveUpTimers.get(id)?.refresh();
        await freeLapsedLeases(pool);
        if (round % ROUNDS_BETWEEN_TIDYING === 0) await deleteEmptyLanes(pool);
      } catch (error) {
        log.warn({ err: error }, 'could not tend the job queue');
      }
      await pause(RENEW_EVERY, stopping.signal);
    }
  }

  /** Data that came from SQLite has its waiting jobs in the table that is used there. */
  async function adoptCopiedJobs(): Promise<void> {
    const { db, tables } = store;
    const copied = await db.select().from(tables.jobs);
    await store.commit(
      copied.flatMap(({ id, ...job }) => [
        guard(db.delete(tables.jobs).where(eq(tables.jobs.id, id))),
        addStatement(job, clock.now()),
      ]),
    );
  }

  return {
    add({ name }, payload, { runAt = clock.now(), key = null, lane = null } = {}) {
      return [addStatement({ kind: name, key, lane, runAt, failures: 0, payload }, clock.now())];
    },
    async start(context, handlers) {
      await retryOnConflict(adoptCopiedJobs);
      store.onSignal(JOBS_CHANGED.topic, () => {
        store.commit([rescheduleStatement(clock.now())]).then(
          () => workers?.nudge(1),
          (error: unknown) => context.log.warn({ err: error }, 'could not reschedule jobs'),
        );
      });
      const tasks: TaskList = {};
      for (const handler of handlers) tasks[handler.name] = (_job, helpers) => run(context, handler, helpers);
      loops = Promise.all([keepWorking(context, tasks), keepLeases(context)]);
    },
    async stop() {
      stopping.abort();
      if (workers) stopWorkers(workers);
      await loops;
    },
  };
}
