import type { Write } from '@/db/write';
import type { AgentContext } from '@/lib/common/context';
import { announce } from '@/lib/live/announce';
import type { ProgressChange } from '@/lib/progress/progress-change';
import { auditNotes } from '@/lib/subscribers/timeline-entry';
import { timelineWrite } from '@/lib/subscribers/timeline-write';
import type { Audit } from './audit';

/** The ids of stored rows. */
interface Subject {
  subscriberId?: string | null;
  conversationId?: string | null;
}

/** Keeps the notes of a tool or action on the subscriber's timeline or, for a visitor, with the conversation. */
export function auditWrites(context: AgentContext, { subscriberId, conversationId }: Subject, audit: Audit): Write[] {
  const { store, clock, agent } = context;
  if (audit.audits.length === 0) return [];
  if (subscriberId) {
    return [timelineWrite(context, subscriberId, { kind: 'audit', ...audit }), announce(agent.id, 'subscribers')];
  }
  if (!conversationId) return [];
  return [
    store.db.insert(store.tables.visitorAudits).values({ conversationId, createdAt: clock.now(), audit }),
    announce(agent.id, 'conversations'),
  ];
}

/** A visitor has no timeline, so the notes and errors of their checks are kept with the conversation too. */
export function visitorCheckWrites(context: AgentContext, { participant, runs }: ProgressChange): Write[] {
  return runs.flatMap(({ goal, calls, outcome: { error } }) => {
    const audits = [...auditNotes(calls), ...(error ? [{ event: 'check_failed', data: { ...error } }] : [])];
    return auditWrites(context, { conversationId: participant.conversation?.id }, { by: goal.key, audits });
  });
}
