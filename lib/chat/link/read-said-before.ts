import { and, desc, eq, lt } from 'drizzle-orm';
import type { z } from 'zod';
import type { Context } from '@/lib/common/context';
import type { Conversation } from '@/lib/conversations/conversation';
import { readSaid, type saidSchema } from '@/lib/conversations/read-chat';

/** Fewer than `readSaid` reads at once. */
const MESSAGES_AT_A_TIME = 100;

/** The last of what was said before a message, or else in all. The reply's `before` leads on to earlier ones. */
export async function readSaidBefore(
  context: Context,
  conversation: Conversation,
  before = Number.MAX_SAFE_INTEGER,
): Promise<z.infer<typeof saidSchema> & { before: number | null }> {
  const { db, tables } = context.store;
  const { id, conversationId } = tables.messages;
  const [earlier] = await db
    .select({ id })
    .from(tables.messages)
    .where(and(eq(conversationId, conversation.id), lt(id, before)))
    .orderBy(desc(id))
    .limit(1)
    .offset(MESSAGES_AT_A_TIME);
  const said = await readSaid(context, conversation, earlier?.id ?? 0);
  const messages = said.messages.filter((message) => message.id < before);
  return { ...said, messages, before: earlier ? earlier.id + 1 : null };
}
