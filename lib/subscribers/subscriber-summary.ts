import { z } from 'zod';
import { timeSchema } from '@/lib/common/schemas';
import { toIsoTime } from '@/lib/common/time';
import type { Position } from '@/lib/progress/position';
import type { Subscriber } from './subscriber';

export const subscriberSummarySchema = z.object({
  id: z.string(),
  stage: z.string(),
  completed: z.boolean(),
  round: z.int(),
  created_at: timeSchema,
  updated_at: timeSchema,
});

export function toSubscriberSummary(
  { externalId, createdAt, updatedAt }: Subscriber,
  { stage, completed, round }: Position,
): z.infer<typeof subscriberSummarySchema> {
  return {
    id: externalId,
    stage,
    completed,
    round,
    created_at: toIsoTime(createdAt),
    updated_at: toIsoTime(updatedAt),
  };
}
