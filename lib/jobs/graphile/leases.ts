import type { Pool } from 'pg';
import { SECOND } from '@/lib/common/time';
import { JOBS, LANES } from './job-statements';

// graphile-worker frees a dead server's jobs after four hours. Here a lock is a lease, which lapses unless renewed.

export const RENEW_EVERY = 5 * SECOND;
/** A server that cannot renew stops the job, well before another may start it. */
export const GIVE_UP_AFTER = 20 * SECOND;
const HAS_LAPSED = "locked_at < now() - interval '30 seconds'";

/** Returns the ids of those that are still this holder's. */
export async function renewLeases(pool: Pool, holder: string, jobIds: string[]): Promise<string[]> {
  const { rows } = await pool.query<{ id: string }>(
    `with held as (select id from ${JOBS} where id = any($2) and locked_by = $1 for update skip locked),
     renewed as (update ${JOBS} set locked_at = now() where id in (table held) returning id, job_queue_id),
     lanes as (update ${LANES} set locked_at = now() where id in (select job_queue_id from renewed))
     select id::text from renewed`,
    [holder, jobIds],
  );
  return rows.map(({ id }) => id);
}

/** A job that was replaced while it ran has had its attempts used up, and its replacement runs instead. */
export async function freeLapsedLeases(pool: Pool): Promise<void> {
  await pool.query(
    `update ${JOBS} set locked_at = null, locked_by = null where ${HAS_LAPSED};
     update ${LANES} set locked_at = null, locked_by = null where ${HAS_LAPSED};
     delete from ${JOBS} where locked_at is null and attempts >= max_attempts`,
  );
}

/**
 * Every look for a job goes through all lanes, so empty ones must not pile up. The lock waits out commits that are
 * adding a job, which would otherwise be left in a lane that is gone.
 */
export async function deleteEmptyLanes(pool: Pool): Promise<void> {
  await pool.query(
    `set local lock_timeout = '200ms';
     lock table ${LANES} in exclusive mode;
     delete from ${LANES} lane where is_available and not exists (select from ${JOBS} where job_queue_id = lane.id)`,
  );
}
