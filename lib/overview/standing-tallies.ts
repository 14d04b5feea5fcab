import type { Tally } from '@/db/write';
import type { GoalState } from '@/lib/progress/goal-state';

/** How many subscribers are in each place now. The subject is a stage or `_completed`. */
export const PLACE_METRIC = 'in_place';

/** How many subscribers have each status now. The subject is `stage/goal`, and the detail the status. */
export const STATUS_METRIC = 'in_status';

type Row = Pick<Tally, 'subject' | 'detail'>;

function move<Name>(
  agentId: string,
  metric: string,
  from: Name | undefined,
  to: Name | undefined,
  rowOf: (name: Name) => Row,
): Tally[] {
  if (from === to) return [];
  const add = (name: Name | undefined, count: number): Tally[] =>
    name === undefined ? [] : [{ agentId, metric, day: 0, ...rowOf(name), count, total: 0 }];
  return [...add(from, -1), ...add(to, 1)];
}

export function placeTallies(agentId: string, from: string | undefined, to: string | undefined): Tally[] {
  return move(agentId, PLACE_METRIC, from, to, (place) => ({ subject: place, detail: '' }));
}

export function statusTallies(
  agentId: string,
  { stage, goal, before, after }: { stage: string; goal: string; before?: GoalState; after?: GoalState },
): Tally[] {
  return move(agentId, STATUS_METRIC, before?.status, after?.status, (status) => ({
    subject: `${stage}/${goal}`,
    detail: status,
  }));
}
