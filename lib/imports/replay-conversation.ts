import { retryOnConflict } from '@/db/write';
import type { AgentContext } from '@/lib/common/context';
import { Refusal } from '@/lib/common/errors';
import { quote } from '@/lib/common/text';
import { conversationWrites, loadConversation } from '@/lib/conversations/conversation';
import { messageWrites } from '@/lib/conversations/message-writes';
import { readMemory } from '@/lib/memory/read-memory';
import { memoryWrites, mergeMemory } from '@/lib/memory/write-memory';
import { passGate } from '@/lib/progress/pass-gate';
import type { GateReply } from '@/lib/progress/progress-schemas';
import { subscriberDeletionWrites } from '@/lib/subscribers/delete-subscriber';
import { isStored, loadSubscriber, type Subscriber, subscriberWrites } from '@/lib/subscribers/subscriber';
import type { PastConversation } from './parse-record';

export interface Replay {
  /** Ids sort by time, so this also tells who existed before the import began. */
  id: string;
  replace: boolean;
}

async function subscriberToFill(
  context: AgentContext,
  { id, replace }: Replay,
  externalId: string,
): Promise<Subscriber> {
  const subscriber = await loadSubscriber(context, externalId);
  if (!isStored(subscriber) || subscriber.id > id) return subscriber;
  if (!replace)
    throw new Refusal('conflict', `Skipped: the subscriber ${quote(externalId)} existed before this import.`);
  await context.store.commit(await subscriberDeletionWrites(context, subscriber));
  return loadSubscriber(context, externalId);
}

async function storeTranscript(
  context: AgentContext,
  replay: Replay,
  conversationId: string,
  past: PastConversation,
): Promise<void> {
  const conversation = await loadConversation(context, conversationId);
  if (isStored(conversation)) return;
  const subscriber = await subscriberToFill(context, replay, past.subscriber_id);
  const memory = await readMemory(context, subscriber.id);
  await context.store.commit([
    ...subscriberWrites(context, subscriber),
    ...conversationWrites(context, conversation, { subscriberId: subscriber.id }),
    ...messageWrites(context, conversation.id, past.messages),
    ...(past.memory ? memoryWrites(context, memory, mergeMemory(memory.data, past.memory)) : []),
  ]);
}

/** Stores a past conversation, then puts its claim to the gate. Doing it again, as after a crash, changes nothing. */
export async function replayConversation(
  context: AgentContext,
  replay: Replay,
  ordinal: number,
  past: PastConversation,
): Promise<GateReply | undefined> {
  const conversationId = `import-${replay.id}-${ordinal}`;
  await retryOnConflict(() => storeTranscript(context, replay, conversationId, past));
  if (!past.values) return undefined;
  const who = { subscriberId: past.subscriber_id, conversationId };
  return passGate(context, { ...who, values: past.values, idempotencyKey: conversationId, isImport: true });
}
