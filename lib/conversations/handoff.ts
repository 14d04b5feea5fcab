import { retryOnConflict, type Write } from '@/db/write';
import type { AgentContext } from '@/lib/common/context';
import { newId } from '@/lib/common/identifiers';
import { actionWrites } from '@/lib/events/action-writes';
import { loadSpeaker, type Speaker } from './append-messages';
import { type Conversation, conversationWrites } from './conversation';

/** Stops the built-in agent in a conversation and puts it in the queue. */
export function handoffWrites(context: AgentContext, conversation: Conversation, reason: string): Write[] {
  return conversationWrites(context, conversation, {
    handoffId: newId(),
    handoff: { reason, at: context.clock.now() },
  });
}

/** Asking again while a person has the conversation changes nothing. */
export function requestHandoff(context: AgentContext, who: Speaker, reason: string): Promise<void> {
  return retryOnConflict(async () => {
    const speaker = await loadSpeaker(context, who);
    if (speaker.conversation.handoff) return;
    await context.store.commit([
      ...handoffWrites(context, speaker.conversation, reason),
      ...(await actionWrites(context, speaker, [{ type: 'handoff_requested', data: { reason } }])),
    ]);
  });
}
