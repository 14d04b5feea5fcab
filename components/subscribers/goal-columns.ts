import type { Stage } from '@/lib/purpose/purpose';
import type { SubscriberFilter } from './subscriber-filter';

const MAX_GOALS_SIDE_BY_SIDE = 24;

/** The stages whose goals get a column: all of them when they fit, or else the one that the filter is about. */
export function goalColumns(stages: Stage[], filter: SubscriberFilter): Stage[] {
  const withGoals = stages.filter(({ criteria }) => criteria.length > 0);
  if (withGoals.flatMap(({ criteria }) => criteria).length <= MAX_GOALS_SIDE_BY_SIDE) return withGoals;
  const chosen = withGoals.filter(({ key }) => key === (filter.goal_stage ?? filter.stage));
  return chosen.length > 0 ? chosen : withGoals.slice(0, 1);
}
