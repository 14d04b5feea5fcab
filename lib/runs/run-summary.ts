import { z } from 'zod';
import { runErrorSchema, verdictSchema } from '@/lib/checks/check-schemas';
import { timeSchema } from '@/lib/common/schemas';
import { toIsoTime } from '@/lib/common/time';
import type { RunRow } from './read-runs';
import { RUN_TRIGGERS } from './recording';

export const runSummarySchema = z.object({
  id: z.string(),
  at: timeSchema,
  stage: z.string(),
  goal: z.string(),
  trigger: z.enum(RUN_TRIGGERS),
  version: z.int().describe('Of the purpose.'),
  subscriber_id: z.string().nullable(),
  conversation_id: z.string().nullable(),
  verdict: verdictSchema.optional(),
  error: runErrorSchema.optional(),
  runtime_ms: z.number(),
});

export type RunSummary = z.infer<typeof runSummarySchema>;

export function toRunSummary({ id, at, stage, goal, recording }: RunRow): RunSummary {
  const { trigger, version, subscriber = null, conversation = null, verdict, error, runtimeMs } = recording;
  const who = { subscriber_id: subscriber, conversation_id: conversation };
  return { id, at: toIsoTime(at), stage, goal, trigger, version, ...who, verdict, error, runtime_ms: runtimeMs };
}
