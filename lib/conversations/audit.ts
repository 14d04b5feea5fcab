import type { TimelineEntry } from '@/lib/subscribers/timeline-entry';

/** The audit notes of one run of a check, tool or action. */
export type Audit = Omit<Extract<TimelineEntry, { kind: 'audit' }>, 'kind'>;
