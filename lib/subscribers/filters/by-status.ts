import { and, between, desc, eq, exists, lt, notExists } from 'drizzle-orm';
import type { AgentContext } from '@/lib/common/context';
import { goalPath } from '@/lib/overview/figures';
import { STATUS_METRIC } from '@/lib/overview/standing-tallies';
import { addUp, type Period, sumTallies } from '@/lib/overview/sum-tallies';
import type { GoalStatus } from '@/lib/progress/goal-state';
import type { Filter } from './filter';

interface Wanted {
  stage: string;
  goal: string;
  status: GoalStatus['status'];
  /** Of the verdict. */
  period: Period;
}

/** Newest first, with the same cursor as `byPlace`, so either can lead from one page to the next. */
export async function byStatus(
  context: AgentContext,
  { stage, goal, status, period }: Wanted,
  everyone: number,
): Promise<Filter> {
  const { db, tables } = context.store;
  const { goalStates, subscribers } = tables;
  const counts = await sumTallies(context, STATUS_METRIC, period, goalPath(stage, goal));
  const isVerdict = and(
    eq(goalStates.subscriberId, subscribers.id),
    eq(goalStates.stage, stage),
    eq(goalStates.goal, goal),
    between(goalStates.day, period.from, period.to),
  );
  const verdicts = db.select({ goal: goalStates.goal }).from(goalStates);
  if (status === 'unchecked')
    return { condition: notExists(verdicts.where(isVerdict)), size: everyone - addUp(counts) };

  const isWanted = and(isVerdict, eq(goalStates.status, status));
  return {
    condition: exists(verdicts.where(isWanted)),
    size: addUp(counts.filter(({ detail }) => detail === status)),
    walk: async (others, cursor, limit) =>
      db
        .select({ subscriber: subscribers, cursor: goalStates.subscriberId })
        .from(goalStates)
        .crossJoin(subscribers)
        .where(
          and(
            eq(goalStates.agentId, context.agent.id),
            isWanted,
            others,
            cursor ? lt(goalStates.subscriberId, cursor) : undefined,
          ),
        )
        .orderBy(desc(goalStates.subscriberId))
        .limit(limit),
  };
}
