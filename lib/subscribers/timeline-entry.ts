import { z } from 'zod';
import { runErrorSchema, verdictSchema } from '@/lib/checks/check-schemas';
import { jsonSchema } from '@/lib/common/schemas';
import { truncate } from '@/lib/common/text';
import { VERDICT_SOURCES, verdictOf } from '@/lib/progress/goal-state';
import type { ProgressChange } from '@/lib/progress/progress-change';
import { reasonSchema, valuesSchema } from '@/lib/progress/progress-schemas';
import type { RecordedCall } from '@/lib/sandbox/sandbox';

const MAX_AUDIT_LENGTH = 16_384;

const auditNoteSchema = z.object({ event: z.string(), data: jsonSchema });

const goalResultSchema = z.object({
  goal: z.string(),
  source: z.enum(VERDICT_SOURCES),
  verdict: verdictSchema.optional(),
  error: runErrorSchema.optional(),
  reused: z.boolean().optional(),
  run_id: z.string().optional(),
  audits: z.array(auditNoteSchema).optional(),
});

const stageAndRound = { stage: z.string(), round: z.int() };

export const timelineEntrySchema = z.discriminatedUnion('kind', [
  z.object({
    kind: z.enum(['accepted', 'rejected']),
    ...stageAndRound,
    values: valuesSchema,
    reasons: z.array(reasonSchema),
    results: z.array(goalResultSchema),
  }),
  z.object({ kind: z.enum(['auto_check', 'recheck']), ...stageAndRound, results: z.array(goalResultSchema) }),
  z.object({ kind: z.literal('restart'), ...stageAndRound }),
  z.object({
    kind: z.literal('audit'),
    by: z.string().describe('The tool or action.'),
    audits: z.array(auditNoteSchema),
  }),
]);

export type TimelineEntry = z.infer<typeof timelineEntrySchema>;
type GoalResult = z.infer<typeof goalResultSchema>;

/** The audit notes among a run's calls. Data that is too long is kept as the start of its JSON. */
export function auditNotes(calls: RecordedCall[]): z.infer<typeof auditNoteSchema>[] {
  return calls.flatMap(({ call }) => {
    if (call.kind !== 'audit') return [];
    const text = JSON.stringify(call.data);
    return {
      event: truncate(call.event, 200),
      data: text.length > MAX_AUDIT_LENGTH ? truncate(text, MAX_AUDIT_LENGTH) : call.data,
    };
  });
}

function goalResults({ runs, stateChanges, claim }: ProgressChange): GoalResult[] {
  const byCode = runs.map(({ id, goal, verdict, outcome, calls }): GoalResult => {
    const audits = auditNotes(calls);
    return {
      goal: goal.key,
      source: 'code',
      verdict,
      error: outcome.error,
      reused: claim?.reused.includes(goal.key) || undefined,
      run_id: id,
      audits: audits.length > 0 ? audits : undefined,
    };
  });
  const byOthers = stateChanges.flatMap(({ goal, after }) =>
    after && after.source !== 'code' ? [{ goal, source: after.source, verdict: verdictOf(after) }] : [],
  );
  return [...byCode, ...byOthers];
}

/** Auto-check runs after every reply, so it gets an entry only when it has something new to say. */
export function toTimelineEntry(change: ProgressChange): TimelineEntry | undefined {
  const { trigger, claim, participant, position, stateChanges } = change;
  if (trigger === 'restart') return { kind: trigger, stage: position.stage, round: position.round };

  const facts = { stage: participant.stage.key, round: position.round, results: goalResults(change) };
  if (claim)
    return { kind: claim.accepted ? 'accepted' : 'rejected', values: claim.values, reasons: claim.reasons, ...facts };
  if (trigger === 'recheck') return { kind: trigger, ...facts };

  const isNews =
    facts.results.some(({ error, audits }) => error || audits) ||
    stateChanges.some(({ before, after }) => before?.status !== after?.status || before?.value !== after?.value);
  return isNews ? { kind: 'auto_check', ...facts } : undefined;
}
