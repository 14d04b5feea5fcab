import type { Write } from '@/db/write';
import { agentsById } from '@/lib/agents/find-agent';
import { autoCheck } from '@/lib/auto-check/auto-check';
import type { AgentContext } from '@/lib/common/context';
import type { InConversation } from '@/lib/conversations/append-messages';
import { defineJob, handleJob } from '@/lib/jobs/job';
import { holdWrite, releaseWrites, type TurnLock } from './turn-lock';

const endPassJob = defineJob<{ agentId: string; conversationId: string; lock: TurnLock }>('end_pass');

/** Commit these with a turn's last message. They pass the turn on to Auto-check, or release it when none is due. */
export function closingWrites(context: AgentContext, speaker: InConversation, lock: TurnLock): Write[] {
  const { agent, jobs } = context;
  const isDue = agent.purpose.auto_eval && speaker.subscriber && !speaker.position.completed;
  if (!isDue) return [holdWrite(context, lock), ...releaseWrites(context, lock)];
  const payload = { agentId: agent.id, conversationId: speaker.conversation.externalId, lock };
  return [holdWrite(context, lock, 'checking'), ...jobs.add(endPassJob, payload)];
}

export const runEndPass = handleJob(endPassJob, async (base, { agentId, conversationId, lock }, signal) => {
  const agent = await agentsById.read(base.store, agentId);
  if (!agent) return;
  const context = { ...base, agent };
  try {
    await autoCheck(context, { conversationId }, {}, signal);
  } catch (error) {
    // A pass that a stop cut short runs again at the start. Any other would only hold up the next turn.
    signal.throwIfAborted();
    context.log.error({ err: error }, 'Auto-check failed');
  }
  await context.store.commit(releaseWrites(context, lock));
});
