import { agentPath } from '@/components/shell/paths';
import type { GoalStatus } from '@/lib/progress/goal-state';

/** The query string of the Subscribers page, which is also the input of `list_subscribers`. */
export type SubscriberFilter = {
  search?: string;
  stage?: string;
  goal?: string;
  goal_stage?: string;
  status?: GoalStatus['status'];
};

const NAMES = ['search', 'stage', 'goal', 'goal_stage', 'status'] as const;

/** The server names whatever is wrong with an address that was typed by hand. */
export function readFilter(query: URLSearchParams): SubscriberFilter {
  return Object.fromEntries(NAMES.map((name) => [name, query.get(name) || undefined]));
}

export function subscribersPath(agent: string, filter: SubscriberFilter = {}): string {
  return agentPath(agent, 'subscribers', filter);
}
