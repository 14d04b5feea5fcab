import { retryOnConflict } from '@/db/write';
import type { AgentContext } from '@/lib/common/context';
import { newId } from '@/lib/common/identifiers';
import { actionWrites } from '@/lib/events/action-writes';
import { loadSpeaker, type Speaker } from './append-messages';
import { type Conversation, conversationWrites } from './conversation';

/** The change to a conversation that stops the built-in agent in it and puts it in the queue. */
export function newHandoff({ clock }: AgentContext, reason: string): Pick<Conversation, 'handoffId' | 'handoff'> {
  return { handoffId: newId(), handoff: { reason, at: clock.now() } };
}

/** Asking again while a person has the conversation changes nothing. */
export function requestHandoff(context: AgentContext, who: Speaker, reason: string): Promise<void> {
  return retryOnConflict(async () => {
    const speaker = await loadSpeaker(context, who);
    if (speaker.conversation.handoff) return;
    await context.store.commit([
      ...conversationWrites(context, speaker.conversation, newHandoff(context, reason)),
      ...(await actionWrites(context, speaker, [{ type: 'handoff_requested', data: { reason } }])),
    ]);
  });
}
