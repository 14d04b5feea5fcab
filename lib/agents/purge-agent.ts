import { eq, inArray } from 'drizzle-orm';
import { defineJob, handleJob } from '@/lib/jobs/job';

const ROWS_AT_A_TIME = 200;

export const purgeAgentJob = defineJob<{ agentId: string }>('purge-agent');

/** Deletes a deleted agent's data a little at a time, so that a large one does not hold up the others. */
export const purgeAgent = handleJob(purgeAgentJob, async ({ store: { db, tables, commit } }, { agentId }, signal) => {
  for (const table of [tables.subscribers, tables.conversations]) {
    for (;;) {
      signal.throwIfAborted();
      const rows = await db
        .select({ id: table.id })
        .from(table)
        .where(eq(table.agentId, agentId))
        .limit(ROWS_AT_A_TIME);
      if (rows.length === 0) break;
      await commit([
        db.delete(table).where(
          inArray(
            table.id,
            rows.map(({ id }) => id),
          ),
        ),
      ]);
    }
  }
  await commit([db.delete(tables.agents).where(eq(tables.agents.id, agentId))]);
});
