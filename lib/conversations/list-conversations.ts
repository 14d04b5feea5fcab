import { and, desc, eq, lt } from 'drizzle-orm';
import { z } from 'zod';
import { defineAgentOperation } from '@/lib/api/operation';
import { pageInput, pageSchema, toPage } from '@/lib/common/paging';
import { externalIdSchema, timeSchema } from '@/lib/common/schemas';
import { toIsoTime } from '@/lib/common/time';
import { loadSubscriber } from '@/lib/subscribers/subscriber';

export const listConversations = defineAgentOperation({
  name: 'list_conversations',
  summary: 'List conversations, newest first.',
  access: 'owner',
  http: { method: 'GET', path: '/conversations' },
  input: { subscriber_id: externalIdSchema.optional(), ...pageInput },
  output: pageSchema(
    z.object({ id: z.string(), subscriber_id: z.string().nullable(), created_at: timeSchema, updated_at: timeSchema }),
  ),
  async run(context, { subscriber_id, cursor, limit }) {
    const { conversations, subscribers } = context.store.tables;
    const subscriber = subscriber_id === undefined ? undefined : await loadSubscriber(context, subscriber_id);
    const rows = await context.store.db
      .select({ conversation: conversations, subscriberId: subscribers.externalId })
      .from(conversations)
      .leftJoin(subscribers, eq(subscribers.id, conversations.subscriberId))
      .where(
        and(
          subscriber ? eq(conversations.subscriberId, subscriber.id) : eq(conversations.agentId, context.agent.id),
          cursor ? lt(conversations.id, cursor) : undefined,
        ),
      )
      .orderBy(desc(conversations.id))
      .limit(limit + 1);
    const { items, next_cursor } = toPage(rows, limit, ({ conversation }) => conversation.id);
    return {
      items: items.map(({ conversation, subscriberId }) => ({
        id: conversation.externalId,
        subscriber_id: subscriberId,
        created_at: toIsoTime(conversation.createdAt),
        updated_at: toIsoTime(conversation.updatedAt),
      })),
      next_cursor,
    };
  },
});
