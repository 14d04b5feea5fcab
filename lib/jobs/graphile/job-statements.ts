import { sql } from 'drizzle-orm';
import type { Dialect } from '@/db/prepare';
import type { Row } from '@/db/tables';
import type { Statement } from '@/db/write';
import { digest } from '@/lib/common/identifiers';

export type StoredJob = Omit<Row<'jobs'>, 'id'>;

/** What graphile-worker carries. The job is text, since PostgreSQL cannot look into JSON that holds a NUL. */
interface Envelope {
  runAt: number;
  job: string;
}

export function openEnvelope(envelope: unknown): StoredJob {
  return JSON.parse((envelope as Envelope).job);
}

export const JOBS = 'graphile_worker._private_jobs';
export const LANES = 'graphile_worker._private_job_queues';

const ADD_JOB = `(graphile_worker.add_job(
  $1, $2::json, queue_name := $3, job_key := $4, run_at := clock_timestamp() + $5 * interval '1 ms', max_attempts := 32767)).id`;

/**
 * graphile-worker goes by the database's clock, so it is given a delay and not a time. It adds nothing if a worker
 * takes the job of the same key in that instant, and then the second call adds it.
 */
export function addStatement(job: StoredJob, now: number): Statement {
  const envelope: Envelope = { runAt: job.runAt, job: JSON.stringify(job) };
  // Their length is limited.
  const [lane, key] = [job.lane, job.key].map((name) => name && digest(name));
  return {
    name: 'add_job',
    sql: `select coalesce(${ADD_JOB}, ${ADD_JOB})`,
    params: [job.kind, JSON.stringify(envelope), lane, key, job.runAt - now],
    overwrites: job.key ?? undefined,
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
    .select({ envelope: sql`payload` })
    .from(sql.raw(JOBS))
    .where(sql`attempts < max_attempts`)
    .orderBy(sql`id`)
    .then((rows) => rows.map(({ envelope }) => openEnvelope(envelope)));
}
