import { and, between, eq, exists, notExists, type SQL, type SQLWrapper } from 'drizzle-orm';
import type { AgentContext } from '@/lib/common/context';
import { goalPath } from '@/lib/overview/figures';
import { STATUS_METRIC } from '@/lib/overview/standing-tallies';
import { addUp, type Period, sumTallies } from '@/lib/overview/sum-tallies';
import type { GoalStatus } from '@/lib/progress/goal-state';
import { type Filter, newestFirst } from './filter';

interface Wanted {
  stage: string;
  goal: string;
  status: GoalStatus['status'];
  /** Of the verdict. */
  period: Period;
}

export async function byStatus(
  context: AgentContext,
  { stage, goal, status, period }: Wanted,
  everyone: number,
): Promise<Filter> {
  const { db, tables } = context.store;
  const { goalStates, subscribers } = tables;
  const counts = await sumTallies(context, STATUS_METRIC, period, goalPath(stage, goal));
  const isOfGoal = and(eq(goalStates.stage, stage), eq(goalStates.goal, goal));
  const isInPeriod = between(goalStates.day, period.from, period.to);
  const theirVerdict = (condition?: SQL): SQLWrapper =>
    db
      .select({ goal: goalStates.goal })
      .from(goalStates)
      .where(and(eq(goalStates.subscriberId, subscribers.id), isOfGoal, isInPeriod, condition));
  if (status === 'unchecked') return { condition: notExists(theirVerdict()), size: everyone - addUp(counts) };

  const hasStatus = eq(goalStates.status, status);
  return {
    condition: exists(theirVerdict(hasStatus)),
    size: addUp(counts.filter(({ detail }) => detail === status)),
    index: {
      ...newestFirst(goalStates.subscriberId),
      through: { table: goalStates, subscriberId: goalStates.subscriberId },
      within: and(eq(goalStates.agentId, context.agent.id), isOfGoal, hasStatus),
      condition: isInPeriod,
    },
  };
}
