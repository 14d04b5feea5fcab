import type { Store } from '@/db/store';
import type { Clock } from '@/lib/common/time';
import type { JobQueue } from './job';
import { createTableQueue } from './table-queue';

export async function openQueue(store: Store, clock: Clock): Promise<JobQueue> {
  if (!store.pool) return createTableQueue(store, clock);
  const { createGraphileQueue } = await import('./graphile/graphile-queue');
  return createGraphileQueue(store, store.pool, clock);
}
