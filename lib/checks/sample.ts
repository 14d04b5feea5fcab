import { z } from 'zod';
import type { AgentContext } from '@/lib/common/context';
import { Refusal } from '@/lib/common/errors';
import { jsonObjectSchema, jsonSchema } from '@/lib/common/schemas';
import { GOAL_STATUSES, type GoalState, toStatusMap } from '@/lib/progress/goal-state';
import type { PlacedGoal } from '@/lib/purpose/goal-place';
import { hasCheck, type Stage } from '@/lib/purpose/purpose';
import { createHost } from '@/lib/tools/create-host';
import { type checkReportSchema, toRunReport, verdictSchema } from './check-schemas';
import { convertValue } from './convert-value';
import { runCheck } from './run-check';
import type { RunSetting } from './run-code';

/** A made-up subscriber to try a check on. */
export const sampleSchema = z.strictObject({
  sample_value: jsonSchema.optional().describe('The claimed value.'),
  sample_memory: jsonObjectSchema.optional().describe('What get_user_memory returns as its data.'),
  stage_context: jsonObjectSchema.optional(),
  goals: z
    .record(z.string(), z.union([z.enum(GOAL_STATUSES), verdictSchema], 'must be met, partial, unmet or unchecked'))
    .optional()
    .describe('A status, or a whole verdict, by goal key. The others read unchecked.'),
  prior: verdictSchema.nullish().describe("This goal's stored verdict."),
});

export type Sample = z.infer<typeof sampleSchema>;

function sampleStates(stage: Stage, sample: Sample, checkedAt: number): Map<string, GoalState> {
  const given = new Map(Object.entries(sample.goals ?? {}));
  const states = new Map<string, GoalState>();
  for (const goal of stage.criteria) {
    const verdict = given.get(goal.key) ?? 'unchecked';
    if (verdict === 'unchecked') continue;
    const source = hasCheck(goal) ? 'code' : 'claim';
    states.set(goal.key, { ...(typeof verdict === 'string' ? { status: verdict } : verdict), source, checkedAt });
  }
  return states;
}

/** Runs a goal's check, saved or not, on a sample. It touches no subscriber. */
export async function runOnSample(
  context: AgentContext,
  { stage, goal }: PlacedGoal,
  sample: Sample,
  setting: Partial<RunSetting> = {},
): Promise<z.infer<typeof checkReportSchema>> {
  const { value, problem } = convertValue(goal, sample.sample_value);
  if (problem) throw new Refusal('invalid_input', `sample_value: ${problem}`);

  const input = {
    candidate_value: value,
    stage_context: sample.stage_context ?? {},
    prior: sample.prior ?? null,
    goals: toStatusMap(stage, sampleStates(stage, sample, setting.now ?? context.clock.now())),
  };
  const host = createHost(context, { sampleMemory: sample.sample_memory, canWrite: false });
  const result = await runCheck(context, goal, input, { use: 'test', host, ...setting });
  return { verdict: result.verdict, ...toRunReport(result) };
}
