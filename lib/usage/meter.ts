import type { Tally } from '@/db/write';
import type { AgentContext } from '@/lib/common/context';
import { dayOf } from '@/lib/common/time';

/** Adds to an agent's usage for today, without making the caller wait. */
export function meter(
  { store, clock, log, agent }: AgentContext,
  usage: Pick<Tally, 'metric' | 'subject' | 'detail' | 'total'>,
): void {
  store
    .commitSoon([{ agentId: agent.id, day: dayOf(clock.now()), count: 1, ...usage }])
    .catch((error: unknown) => log.warn({ err: error }, 'could not record usage'));
}
