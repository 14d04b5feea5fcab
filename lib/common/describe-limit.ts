import type { z } from 'zod';

function amount(count: number | bigint, noun: string): string {
  return `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;
}

/** Plain words for a limit that has no message of its own, to follow the name of its field. */
export function describeLimit(issue: z.core.$ZodRawIssue): string | undefined {
  if (issue.code === 'too_big') {
    const { origin, maximum, inclusive } = issue;
    if (origin === 'string') return `is over ${amount(maximum, 'character')}`;
    if (origin === 'array') return `has more than ${amount(maximum, 'item')}`;
    return `must be ${inclusive ? 'at most' : 'less than'} ${maximum}`;
  }
  if (issue.code === 'too_small') {
    const { origin, minimum, inclusive } = issue;
    if (['string', 'array'].includes(origin) && minimum === 1) return 'must not be empty';
    if (origin === 'string') return `must be at least ${amount(minimum, 'character')}`;
    if (origin === 'array') return `must have at least ${amount(minimum, 'item')}`;
    return `must be ${inclusive ? 'at least' : 'more than'} ${minimum}`;
  }
}
