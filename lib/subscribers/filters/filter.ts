import type { SQL } from 'drizzle-orm';
import type { Subscriber } from '../subscriber';

export interface Found {
  subscriber: Subscriber;
  cursor: string;
}

/** One way to narrow the list. One filter of a request leads, by walking its index; the others test what it finds. */
export interface Filter {
  /** On the subscribers table. */
  condition: SQL | undefined;
  /** The most subscribers that can match, where a tally knows. */
  size?: number;
  /** Absent when the filter has no index to walk. */
  walk?(others: SQL | undefined, cursor: string | undefined, limit: number): Promise<Found[]>;
}
