import type { Verdict } from '@/lib/checks/verdict';
import type { Replay } from './replay-run';

/** `changed` is another status, and `reworded` the same status with another value or note. */
export const DIFFERENCES = ['changed', 'unknown', 'reworded'] as const;

/** Of each kind. The rest are only counted. */
export const MAX_LISTED = 50;

export type Difference = (typeof DIFFERENCES)[number];

export function compareReplay(before: Verdict | undefined, { verdict: after, unknown }: Replay): Difference | 'same' {
  if (unknown !== undefined) return 'unknown';
  if (before?.status !== after?.status) return 'changed';
  return before?.value === after?.value && before?.note === after?.note ? 'same' : 'reworded';
}
