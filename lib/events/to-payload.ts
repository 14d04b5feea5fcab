import type { AgentContext } from '@/lib/common/context';
import { newId } from '@/lib/common/identifiers';
import { toIsoTime } from '@/lib/common/time';
import type { AgentEvent, EventPayload } from './agent-event';

type Named = { id: string; externalId: string };

/** Whom an event is about. A `Participant` is one. */
export interface EventSubject {
  subscriber?: Named;
  conversation?: Named;
}

export function toPayload(
  { agent, clock }: AgentContext,
  { subscriber, conversation }: EventSubject,
  { type, data }: AgentEvent,
): EventPayload {
  return {
    id: newId(),
    type,
    timestamp: toIsoTime(clock.now()),
    data: {
      agent: agent.name,
      subscriber_id: subscriber?.externalId ?? null,
      conversation_id: conversation?.externalId ?? null,
      ...data,
    },
  };
}
