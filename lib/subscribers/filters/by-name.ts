import { and, asc, eq, gt, gte, lt, or } from 'drizzle-orm';
import { contains } from '@/db/conditions';
import type { AgentContext } from '@/lib/common/context';
import type { Filter } from './filter';

const LAST_CHARACTER = '\u{10FFFF}';

export function containing({ store }: AgentContext, search: string): Filter {
  return { condition: contains(store.tables.subscribers.searchText, search.toLowerCase()) };
}

/** In the order of their ids. */
export function startingWith({ store, agent }: AgentContext, search: string): Filter {
  const { subscribers } = store.tables;
  const { searchText, externalId } = subscribers;
  const prefix = search.toLowerCase();
  const startingAt = (text: string) => and(gte(searchText, text), lt(searchText, prefix + LAST_CHARACTER));
  return {
    condition: startingAt(prefix),
    async walk(others, cursor, limit) {
      const start = cursor?.toLowerCase() ?? prefix;
      const isAfterCursor = cursor ? or(gt(searchText, start), gt(externalId, cursor)) : undefined;
      const rows = await store.db
        .select()
        .from(subscribers)
        .where(and(eq(subscribers.agentId, agent.id), startingAt(start), isAfterCursor, others))
        .orderBy(asc(searchText), asc(externalId))
        .limit(limit);
      return rows.map((subscriber) => ({ subscriber, cursor: subscriber.externalId }));
    },
  };
}
