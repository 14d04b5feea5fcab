import { count, sql } from 'drizzle-orm';
import type { Store } from '@/db/store';
import { JOBS, readGraphileJobs, type StoredJob } from './graphile/job-statements';

/** Every job that is waiting or running. */
export async function readJobs(store: Store): Promise<StoredJob[]> {
  return store.pool ? readGraphileJobs(store) : store.db.select().from(store.tables.jobs);
}

/** How many jobs are due or running, and when the oldest came due. */
export async function readBacklog(
  { db, tables, pool }: Store,
  now: number,
): Promise<{ count: number; oldest: number | null } | undefined> {
  const runAt = pool ? sql`(payload->>'runAt')::float8` : tables.jobs.runAt;
  const [backlog] = await db
    .select({ count: count(), oldest: sql<number | null>`min(${runAt})` })
    .from(pool ? sql.raw(JOBS) : tables.jobs)
    .where(sql`${runAt} <= ${now}`);
  return backlog;
}
