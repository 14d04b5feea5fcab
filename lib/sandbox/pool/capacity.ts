export interface Capacity {
  workers: number;
  /** The most workers that one agent may hold. */
  perAgent: number;
  /** The last few workers go only to agents that hold none. */
  reserved: number;
  /** The most workers that background runs may hold between them. */
  background: number;
}

export interface Usage {
  busy: number;
  byAgent: number;
  byBackground: number;
}

/** Whether a job may take up one more worker. */
export function hasRoom(capacity: Capacity, usage: Usage, isBackground: boolean): boolean {
  if (isBackground && usage.byBackground >= capacity.background) return false;
  const mayUseReserve = !isBackground && usage.byAgent === 0;
  const limit = capacity.workers - (mayUseReserve ? 0 : capacity.reserved);
  return usage.busy < limit && usage.byAgent < capacity.perAgent;
}
