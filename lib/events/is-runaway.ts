import { and, between, eq } from 'drizzle-orm';
import type { Row } from '@/db/tables';
import type { Context } from '@/lib/common/context';
import { MINUTE } from '@/lib/common/time';

export const MAX_ROUNDS = 100;
const WINDOW_MINUTES = 5;

export const RUNAWAY_MESSAGE = `Held back: this action has fired ${MAX_ROUNDS} times in ${WINDOW_MINUTES} minutes for the same person, as it would if its receiver caused the event again. Retry it if that is not so.`;

/**
 * Whether a delivery looks like one more round of a loop through an outside service. A round is a delivery that
 * had ended before this one was queued, so neither a burst nor a backlog counts.
 */
export async function isRunaway({ store }: Context, delivery: Row<'deliveries'>): Promise<boolean> {
  const { deliveries } = store.tables;
  const { subscriberId, conversationId, action, createdAt } = delivery;
  const since = createdAt - WINDOW_MINUTES * MINUTE;
  const [lastRound] = await store.db
    .select({ id: deliveries.id })
    .from(deliveries)
    .where(
      and(
        subscriberId ? eq(deliveries.subscriberId, subscriberId) : eq(deliveries.conversationId, conversationId ?? ''),
        eq(deliveries.action, action),
        between(deliveries.createdAt, since, createdAt - 1),
        eq(deliveries.status, 'delivered'),
        between(deliveries.dueAt, since, createdAt),
      ),
    )
    .limit(1)
    .offset(MAX_ROUNDS - 1);
  return lastRound !== undefined;
}
