import type { ChatMessage } from '@/lib/conversations/chat-message';
import type { Position } from '@/lib/progress/position';
import type { TableKit } from '../table-kit';
import { belongsTo, type Parent } from './parents';

export function conversationTables(kit: TableKit, { agents, subscribers }: { agents: Parent; subscribers: Parent }) {
  const { table, text, integer, json, serial, index, uniqueIndex } = kit;

  const conversations = table(
    'conversations',
    {
      id: text().primaryKey(),
      agentId: belongsTo(kit, agents).notNull(),
      /** The id that callers use: their own, or ours when they gave none. */
      externalId: text().notNull(),
      /** Null for a visitor. */
      subscriberId: belongsTo(kit, subscribers),
      /** A visitor's position, which has nowhere else to live. */
      position: json<Position>(),
      /** Guards the position and the subscriber. */
      revision: integer().notNull(),
      createdAt: integer().notNull(),
      updatedAt: integer().notNull(),
    },
    (row) => [
      uniqueIndex('conversations_by_name').on(row.agentId, row.externalId),
      index('conversations_by_subscriber').on(row.subscriberId, row.id),
    ],
  );

  const messages = table(
    'messages',
    {
      id: serial(),
      conversationId: belongsTo(kit, conversations).notNull(),
      createdAt: integer().notNull(),
      message: json<ChatMessage>().notNull(),
    },
    (row) => [index('messages_by_conversation').on(row.conversationId, row.id)],
  );

  return { conversations, messages };
}
