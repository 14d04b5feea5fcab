import { and, desc, eq, exists, lt, notExists, type SQL, sql } from 'drizzle-orm';
import { z } from 'zod';
import { defineAgentOperation } from '@/lib/api/operation';
import type { AgentContext } from '@/lib/common/context';
import { pageInput, pageSchema, toPage } from '@/lib/common/paging';
import { GOAL_STATUSES, type GoalStatus, toStatusMap } from '@/lib/progress/goal-state';
import { locate } from '@/lib/progress/position';
import { goalStatusMapSchema } from '@/lib/progress/progress-schemas';
import { locateGoal } from '@/lib/purpose/locate-goal';
import { stagesOf } from '@/lib/purpose/purpose';
import { indexGoalStates, readGoalStates } from './read-goal-states';
import { subscriberSummarySchema, toSubscriberSummary } from './subscriber-summary';

function hasStatus(
  { store, agent }: AgentContext,
  goalKey: string,
  stageKey: string | undefined,
  status: GoalStatus['status'],
): SQL {
  const { goalStates, subscribers } = store.tables;
  const { stage, goal } = locateGoal(agent.purpose, goalKey, stageKey);
  const isTheirs = and(
    eq(goalStates.subscriberId, subscribers.id),
    eq(goalStates.stage, stage.key),
    eq(goalStates.goal, goal.key),
  );
  const states = store.db.select({ goal: goalStates.goal }).from(goalStates);
  return status === 'unchecked'
    ? notExists(states.where(isTheirs))
    : exists(states.where(and(isTheirs, eq(goalStates.status, status))));
}

export const listSubscribers = defineAgentOperation({
  name: 'list_subscribers',
  summary: 'List subscribers with their progress, newest first.',
  access: 'owner',
  http: { method: 'GET', path: '/subscribers' },
  input: {
    search: z.string().trim().max(256).optional().describe('Part of an id, in any letter case.'),
    stage: z.string().optional().describe('The stage that they are in now, or _completed.'),
    goal: z.string().optional().describe('With `status`: only those for whom this goal has it.'),
    goal_stage: z.string().optional().describe("That goal's stage. Defaults to the first that has it."),
    status: z.enum(GOAL_STATUSES).optional(),
    ...pageInput,
  },
  output: pageSchema(
    subscriberSummarySchema.extend({ goals: z.record(z.string(), goalStatusMapSchema).describe('By stage.') }),
  ),
  async run(context, { search, stage, goal, goal_stage, status, cursor, limit }) {
    const { store, agent } = context;
    const { subscribers } = store.tables;
    const pattern = `%${search?.toLowerCase().replace(/[!%_]/g, '!$&')}%`;
    const rows = await store.db
      .select()
      .from(subscribers)
      .where(
        and(
          eq(subscribers.agentId, agent.id),
          search ? sql`${subscribers.searchText} like ${pattern} escape '!'` : undefined,
          stage ? eq(subscribers.place, stage) : undefined,
          goal && status ? hasStatus(context, goal, goal_stage, status) : undefined,
          cursor ? lt(subscribers.id, cursor) : undefined,
        ),
      )
      .orderBy(desc(subscribers.id))
      .limit(limit + 1);

    const { items, next_cursor } = toPage(rows, limit, ({ id }) => id);
    const statesOf = indexGoalStates(
      await readGoalStates(
        context,
        items.map(({ id }) => id),
      ),
    );
    return {
      items: items.map((subscriber) => ({
        ...toSubscriberSummary(subscriber, locate(agent.purpose, subscriber.position).position),
        goals: Object.fromEntries(
          stagesOf(agent.purpose).map((each) => [each.key, toStatusMap(each, statesOf(subscriber.id, each.key))]),
        ),
      })),
      next_cursor,
    };
  },
});
