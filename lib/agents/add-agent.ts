import type { Write } from '@/db/write';
import type { Called } from '@/lib/api/caller';
import type { Context } from '@/lib/common/context';
import { newId } from '@/lib/common/identifiers';
import type { Purpose } from '@/lib/purpose/purpose';
import { purposeVersionWrites } from '@/lib/purpose/save-purpose';
import type { Agent } from './agent';
import { commitWithName } from './name-agent';

interface NewAgent {
  name: string;
  /** As `validatePurpose` returns it. */
  purpose: Purpose;
  sample?: boolean;
  /** Whatever else the agent starts with. Nothing is created if this throws. */
  otherWrites?(agent: Agent): Promise<Write[]>;
}

export async function addAgent(
  context: Called<Context>,
  { name, purpose, sample = false, otherWrites }: NewAgent,
): Promise<Agent> {
  const { store, clock } = context;
  const agent = { id: newId(), name, sample, version: 1, purpose };
  await commitWithName(context, name, [
    store.db.insert(store.tables.agents).values({ id: agent.id, name, sample, createdAt: clock.now() }),
    ...purposeVersionWrites(context, agent.id, agent.version, agent.purpose),
    ...((await otherWrites?.(agent)) ?? []),
  ]);
  return agent;
}
