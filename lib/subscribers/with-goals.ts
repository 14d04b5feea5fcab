import { z } from 'zod';
import type { AgentContext } from '@/lib/common/context';
import { toStatusMap } from '@/lib/progress/goal-state';
import { locate } from '@/lib/progress/position';
import { goalStatusMapSchema } from '@/lib/progress/progress-schemas';
import { stagesOf } from '@/lib/purpose/purpose';
import { indexGoalStates, readGoalStates } from './read-goal-states';
import type { Subscriber } from './subscriber';
import { subscriberSummarySchema, toSubscriberSummary } from './subscriber-summary';

export const subscriberWithGoalsSchema = subscriberSummarySchema.extend({
  goals: z.record(z.string(), goalStatusMapSchema).describe('By stage.'),
});

export type SubscriberWithGoals = z.infer<typeof subscriberWithGoalsSchema>;

/** With `onlyStages`, each has the goals of those stages and of their own. */
export async function withGoals(
  context: AgentContext,
  subscribers: Subscriber[],
  onlyStages?: string[],
): Promise<SubscriberWithGoals[]> {
  const { purpose } = context.agent;
  const located = subscribers.map((subscriber) => ({ subscriber, ...locate(purpose, subscriber.position) }));
  const ids = subscribers.map(({ id }) => id);
  const statesOf = indexGoalStates(
    await readGoalStates(context, ids, onlyStages && [...onlyStages, ...located.map(({ stage }) => stage.key)]),
  );
  return located.map(({ subscriber, position }) => ({
    ...toSubscriberSummary(subscriber, position),
    goals: Object.fromEntries(
      stagesOf(purpose)
        .filter(({ key }) => !onlyStages || onlyStages.includes(key) || key === position.stage)
        .map((stage) => [stage.key, toStatusMap(stage, statesOf(subscriber.id, stage.key))]),
    ),
  }));
}
