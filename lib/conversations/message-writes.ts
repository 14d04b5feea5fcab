import { placeholders, prepareWrite } from '@/db/prepare';
import type { Row } from '@/db/tables';
import type { Write } from '@/db/write';
import type { Context } from '@/lib/common/context';
import type { ChatMessage } from './chat-message';

const insertMessage = prepareWrite<Omit<Row<'messages'>, 'id'>>(({ db, tables }) =>
  db.insert(tables.messages).values(placeholders('conversationId', 'createdAt', 'message')),
);

export function messageWrites({ store, clock }: Context, conversationId: string, messages: ChatMessage[]): Write[] {
  const createdAt = clock.now();
  return messages.map((message) => insertMessage(store, { conversationId, createdAt, message }));
}
