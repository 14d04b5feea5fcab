import { and, lt, sql } from 'drizzle-orm';
import { deleteInBatches } from '@/db/delete-in-batches';
import type { Context } from '@/lib/common/context';
import { DAY } from '@/lib/common/time';
import { RETENTION_DAYS } from './delivery';

/** Deletes the deliveries that ended long ago. */
export function sweepDeliveries({ store, clock }: Context): Promise<void> {
  const { deliveries } = store.tables;
  // Spelled as the partial index is, or it would not be used.
  const isExpired = and(sql`status <> 'pending'`, lt(deliveries.dueAt, clock.now() - RETENTION_DAYS * DAY));
  return deleteInBatches(store, deliveries, isExpired);
}
