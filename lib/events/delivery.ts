export const DELIVERY_STATUSES = ['pending', 'delivered', 'failed'] as const;
export type DeliveryStatus = (typeof DELIVERY_STATUSES)[number];

/** What came of sending one webhook, or of running an action's code once. */
export type AttemptResult = {
  /** Absent when it succeeded. */
  error?: string;
  duration_ms: number;
  /** A webhook's. */
  http_status?: number;
  /** The start of a webhook's reply, or of the code's logs. */
  output?: string;
};

export type Attempt = AttemptResult & { at: string };
