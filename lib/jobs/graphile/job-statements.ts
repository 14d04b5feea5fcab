import { sql } from 'drizzle-orm';
import type { Dialect } from '@/db/prepare';
import type { Row } from '@/db/tables';
import type { Statement } from '@/db/write';

/** What graphile-worker carries as a job's payload. */
export type StoredJob = Omit<Row<'jobs'>, 'id'>;

export const JOBS = 'graphile_worker._private_jobs';
export const LANES = 'graphile_worker._private_job_queues';

const ADD_JOB = `(graphile_worker.add_job(
  $1, $2::json, queue_name := $3, job_key := $4, run_at := now() + $5 * interval '1 ms', max_attempts := 32767)).id`;

/**
 * graphile-worker goes by the database's clock, so it is given a delay and not a time. It adds nothing if a worker
 * takes the job of the same key in that instant, and then the second call adds it.
 */
export function addStatement(job: StoredJob, now: number): Statement {
  return {
    name: 'add_job',
    sql: `select coalesce(${ADD_JOB}, ${ADD_JOB})`,
    params: [job.kind, JSON.stringify(job), job.lane, job.key, job.runAt - now],
  };
}

/** Works out the delays of waiting jobs again, for when the server's clock has jumped. */
export function rescheduleStatement(now: number): Statement {
  return {
    sql: `update ${JOBS} set run_at = now() + ((payload->>'runAt')::float8 - $1) * interval '1 ms'
          where is_available and run_at > now()`,
    params: [now],
  };
}

/** Those that are waiting or running, but not one that has been replaced while it runs. */
export function readGraphileJobs({ db }: Dialect): PromiseLike<StoredJob[]> {
  return db
    .select({ job: sql<StoredJob>`payload` })
    .from(sql.raw(JOBS))
    .where(sql`attempts < max_attempts`)
    .orderBy(sql`id`)
    .then((rows) => rows.map(({ job }) => job));
}
