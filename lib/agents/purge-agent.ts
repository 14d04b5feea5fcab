import { eq, inArray } from 'drizzle-orm';
import { defineJob, handleJob } from '@/lib/jobs/job';
import { deleteSessionsOf } from '@/lib/sessions/delete-session';

const ROWS_AT_A_TIME = 200;

export const purgeAgentJob = defineJob<{ agentId: string }>('purge-agent');

/** Deletes a deleted agent's data a little at a time, so that a large one does not hold up the others. */
export const purgeAgent = handleJob(purgeAgentJob, async (context, { agentId }, signal) => {
  const { db, tables, commit } = context.store;
  for (const table of [tables.subscribers, tables.conversations]) {
    for (;;) {
      signal.throwIfAborted();
      const rows = await db
        .select({ id: table.id })
        .from(table)
        .where(eq(table.agentId, agentId))
        .limit(ROWS_AT_A_TIME);
      if (rows.length === 0) break;
      const ids = rows.map(({ id }) => id);
      await commit([db.delete(table).where(inArray(table.id, ids))]);
    }
  }
  await deleteSessionsOf(context, agentId);
  await commit([db.delete(tables.agents).where(eq(tables.agents.id, agentId))]);
});
