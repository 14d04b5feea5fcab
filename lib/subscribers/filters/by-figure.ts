import { and, between, desc, eq, gt, lt, lte, notExists, or, sql } from 'drizzle-orm';
import type { AgentContext } from '@/lib/common/context';
import type { Period } from '@/lib/overview/sum-tallies';
import type { Filter } from './filter';

/** Latest first. Someone who counted on several days is listed once, for the last. It always leads. */
export function byFigure({ store: { db, tables }, agent }: AgentContext, figure: string, { from, to }: Period): Filter {
  const { figureMembers: members, subscribers } = tables;
  const counted = db
    .select({ day: members.day, subscriberId: members.subscriberId })
    .from(members)
    .where(eq(members.figure, figure))
    .as('counted');
  const onLaterDay = db
    .select({ found: sql`1` })
    .from(counted)
    .where(and(eq(counted.subscriberId, members.subscriberId), gt(counted.day, members.day), lte(counted.day, to)));

  return {
    condition: undefined,
    async walk(others, cursor, limit) {
      const [, day = to, id] = cursor?.match(/^(\d{1,7}):(.+)$/) ?? [];
      const rows = await db
        .select({ subscriber: subscribers, day: members.day })
        .from(members)
        .crossJoin(subscribers)
        .where(
          and(
            eq(members.agentId, agent.id),
            eq(members.figure, figure),
            between(members.day, from, Number(day)),
            id ? or(lt(members.day, Number(day)), lt(members.subscriberId, id)) : undefined,
            eq(subscribers.id, members.subscriberId),
            notExists(onLaterDay),
            others,
          ),
        )
        .orderBy(desc(members.day), desc(members.subscriberId))
        .limit(limit);
      return rows.map((row) => ({ subscriber: row.subscriber, cursor: `${row.day}:${row.subscriber.id}` }));
    },
  };
}
