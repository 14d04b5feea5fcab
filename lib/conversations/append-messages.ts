import { retryOnConflict } from '@/db/write';
import type { AgentContext } from '@/lib/common/context';
import { loadParticipant, type Participant, participantWrites, type Who } from '@/lib/progress/participant';
import type { ChatMessage } from './chat-message';
import { messageWrites } from './message-writes';

/** Adds to a transcript, creating the conversation and the subscriber on first use. Returns them as they were before. */
export function appendMessages(
  context: AgentContext,
  who: Who & { conversationId: string },
  messages: ChatMessage[],
): Promise<Participant> {
  return retryOnConflict(async () => {
    const participant = await loadParticipant(context, who);
    await context.store.commit([
      ...participantWrites(context, participant, participant.position),
      ...(participant.conversation ? messageWrites(context, participant.conversation.id, messages) : []),
    ]);
    return participant;
  });
}
