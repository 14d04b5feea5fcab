import { and, desc, eq, lt } from 'drizzle-orm';
import type { AgentContext } from '@/lib/common/context';
import type { Filter } from './filter';

/** Those in one place or, with none, everyone. Newest first. */
export function byPlace({ store, agent }: AgentContext, place: string | undefined, size: number): Required<Filter> {
  const { subscribers } = store.tables;
  const condition = place ? eq(subscribers.place, place) : undefined;
  return {
    condition,
    size,
    async walk(others, cursor, limit) {
      const rows = await store.db
        .select()
        .from(subscribers)
        .where(
          and(eq(subscribers.agentId, agent.id), condition, others, cursor ? lt(subscribers.id, cursor) : undefined),
        )
        .orderBy(desc(subscribers.id))
        .limit(limit);
      return rows.map((subscriber) => ({ subscriber, cursor: subscriber.id }));
    },
  };
}
