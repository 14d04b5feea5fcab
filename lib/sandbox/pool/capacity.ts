import type { Order } from './job';

export interface Capacity {
  workers: number;
  /** The most workers that one agent may hold. */
  perAgent: number;
  /** The last few workers go only to agents that hold none. */
  reserved: number;
  /** The most workers that background runs may hold between them. */
  background: number;
}

type Claimant = Pick<Order, 'agentId' | 'priority'>;
type Occupied = { jobs: { order: Claimant }[] };

/** How many more workers the claimant's jobs may take up. */
export function findRoom(capacity: Capacity, workers: Occupied[], { agentId, priority }: Claimant): number {
  const free = capacity.workers - countHolding(workers, () => true);
  const held = countHolding(workers, (order) => order.agentId === agentId);
  const room = Math.min(free - capacity.reserved, capacity.perAgent - held);
  if (priority === 'live') return Math.max(room, held === 0 && free > 0 ? 1 : 0);
  const inBackground = countHolding(workers, (order) => order.priority === 'background');
  return Math.max(Math.min(room, capacity.background - inBackground), 0);
}

export function countHolding(workers: Occupied[], matches: (order: Claimant) => boolean): number {
  return workers.filter(({ jobs }) => jobs.some(({ order }) => matches(order))).length;
}
