import { retryOnConflict } from '@/db/write';
import type { AgentContext } from '@/lib/common/context';
import { newId } from '@/lib/common/identifiers';
import { announce } from '@/lib/live/announce';
import type { GoalPlace } from '@/lib/purpose/goal-place';
import { requireRunRow } from '@/lib/runs/read-runs';
import type { CaseDefinition, SavedCase } from './case-schema';
import { readCases } from './read-cases';
import { requireRoom } from './require-room';

/** A case with data from a run belongs to that run's person, and goes with them, until it is reviewed. */
export async function addCase(
  context: AgentContext,
  place: GoalPlace,
  definition: CaseDefinition,
  runId?: string,
): Promise<SavedCase> {
  const { store, agent } = context;
  const added = { id: newId(), stage: place.stage, goal: place.goal, definition };
  const reviewed = runId === undefined;
  requireRoom([...(await readCases(context)), added]);
  await retryOnConflict(async () => {
    const run = reviewed ? undefined : await requireRunRow(context, runId);
    const owners = { agentId: agent.id, subscriberId: run?.subscriberId, conversationId: run?.conversationId };
    await store.commit([
      store.db.insert(store.tables.cases).values({ ...added, ...owners, isReviewed: reviewed }),
      announce(agent.id, 'cases'),
    ]);
  });
  return { ...added, reviewed };
}
