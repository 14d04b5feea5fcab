import { and, eq } from 'drizzle-orm';
import type { Row } from '@/db/tables';
import { type Write, WriteConflict } from '@/db/write';
import type { AgentContext } from '@/lib/common/context';
import { truncate } from '@/lib/common/text';
import { toIsoTime } from '@/lib/common/time';
import { auditWrites } from '@/lib/conversations/audit-writes';
import { announce } from '@/lib/live/announce';
import { auditNotes } from '@/lib/subscribers/timeline-entry';
import type { CodeAction } from './action';
import { afterAttempt } from './after-attempt';
import { type AttemptOutcome, MAX_OUTPUT_LENGTH } from './delivery';
import { isRunaway, RUNAWAY_MESSAGE } from './is-runaway';
import { eventsByAgent } from './read-events';
import { runActionCode } from './run-action-code';
import { sendWebhook } from './send-webhook';

const ATTEMPTS_KEPT = 20;

type Delivery = Row<'deliveries'>;
type Outcome = AttemptOutcome & { writes?: Write[] };

async function attemptCode(context: AgentContext, action: CodeAction, delivery: Delivery): Promise<Outcome> {
  const subscriberId = delivery.subscriberId ?? undefined;
  const at = toIsoTime(context.clock.now());
  const { outcome, logs, calls, runtimeMs } = await runActionCode(context, action, delivery.payload, { subscriberId });
  const { error } = outcome;
  const attempt = {
    at,
    duration_ms: runtimeMs,
    error: error && truncate(`${error.line ? `Line ${error.line}: ` : ''}${error.message}`, MAX_OUTPUT_LENGTH),
    output: truncate(logs.join('\n'), MAX_OUTPUT_LENGTH),
  };
  return { attempt, writes: auditWrites(context, delivery, { by: action.key, audits: auditNotes(calls) }) };
}

/** The action is taken as it is now, so that mending it mends its waiting deliveries. */
async function attemptDelivery(context: AgentContext, delivery: Delivery, signal: AbortSignal): Promise<Outcome> {
  const { actions } = await eventsByAgent.read(context.store, context.agent.id);
  const action = actions.find(({ key }) => key === delivery.action);
  const giveUp = (error: string): Outcome => ({
    attempt: { at: toIsoTime(context.clock.now()), duration_ms: 0, error },
    isFinal: true,
  });
  if (action?.event !== delivery.event) return giveUp('The action has been removed, or now follows another event.');
  if (!action.enabled) return giveUp('The action has been switched off.');
  if (delivery.attempts.length === 0 && (await isRunaway(context, delivery))) return giveUp(RUNAWAY_MESSAGE);
  return action.type === 'webhook'
    ? sendWebhook(context, action.url, delivery.payload, signal)
    : attemptCode(context, action, delivery);
}

/** Makes one attempt and stores what came of it. A delivery that was deleted with its subscriber is not sent. */
export async function deliver(context: AgentContext, id: string, signal: AbortSignal): Promise<void> {
  const { store, clock, agent } = context;
  const { deliveries } = store.tables;
  const isPending = and(eq(deliveries.id, id), eq(deliveries.status, 'pending'));
  const [delivery] = await store.db.select().from(deliveries).where(isPending);
  if (!delivery) return;

  const outcome = await attemptDelivery(context, delivery, signal);
  const standing = afterAttempt(delivery.failures, outcome, clock.now(), Math.random());
  const attempts = [...delivery.attempts, outcome.attempt].slice(-ATTEMPTS_KEPT);
  // A failure must not undo a retry that the owner asked for while this attempt was under way.
  const stands = standing.status === 'delivered' ? isPending : and(isPending, eq(deliveries.dueAt, delivery.dueAt));
  const writes = [
    store.db.update(deliveries).set({ attempts }).where(isPending),
    store.db.update(deliveries).set(standing).where(stands),
    ...(outcome.writes ?? []),
    announce(agent.id, 'deliveries'),
  ];
  await store.commit(writes).catch((error: unknown) => {
    // The subscriber or conversation was deleted while the code ran.
    if (!(error instanceof WriteConflict)) throw error;
  });
}
