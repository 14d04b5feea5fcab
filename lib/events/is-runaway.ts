import { and, between, eq, gt, lte, or } from 'drizzle-orm';
import type { Row } from '@/db/tables';
import type { Context } from '@/lib/common/context';
import { MINUTE } from '@/lib/common/time';

export const MAX_ROUNDS = 100;
const WINDOW_MINUTES = 5;

export const RUNAWAY_MESSAGE = `Held back: this action has fired ${MAX_ROUNDS} times in ${WINDOW_MINUTES} minutes for the same person, as it would if its receiver caused the event again. Retry it if that is not so.`;

/**
 * Whether a delivery looks like one more round of a loop through an outside service. A round is an earlier delivery
 * that has failed, or had arrived before this one was queued, so a burst that the receiver is working off is none.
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
        or(gt(deliveries.failures, 0), and(eq(deliveries.status, 'delivered'), lte(deliveries.dueAt, createdAt))),
      ),
    )
    .limit(1)
    .offset(MAX_ROUNDS - 1);
  return lastRound !== undefined;
}
