import { and, inArray, lt, sql } from 'drizzle-orm';
import type { Context } from '@/lib/common/context';
import { DAY } from '@/lib/common/time';
import { RETENTION_DAYS } from './delivery';

const ROWS_AT_A_TIME = 500;

/** Deletes the deliveries that ended long ago, a few at a time, so that no verdict waits behind the deletion. */
export async function sweepDeliveries({ store: { db, tables, commit }, clock }: Context): Promise<void> {
  const { deliveries } = tables;
  // Spelled as the partial index is, or it would not be used.
  const isExpired = and(sql`status <> 'pending'`, lt(deliveries.dueAt, clock.now() - RETENTION_DAYS * DAY));
  for (;;) {
    const rows = await db.select({ id: deliveries.id }).from(deliveries).where(isExpired).limit(ROWS_AT_A_TIME);
    if (rows.length === 0) return;
    const ids = rows.map(({ id }) => id);
    await commit([db.delete(deliveries).where(and(inArray(deliveries.id, ids), isExpired))]);
  }
}
