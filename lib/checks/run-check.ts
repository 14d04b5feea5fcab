import type { AgentContext } from '@/lib/common/context';
import type { JsonObject } from '@/lib/common/json';
import type { Scalar } from '@/lib/common/schemas';
import type { GoalStatusMap } from '@/lib/progress/goal-state';
import type { Goal } from '@/lib/purpose/purpose';
import { detectLanguage } from '@/lib/sandbox/detect-language';
import type { RunResult } from '@/lib/sandbox/sandbox';
import { type RunSetting, runCode } from './run-code';
import { toVerdict, type Verdict } from './verdict';

/** The parts of a check's `goal` argument that depend on whom it runs for. */
export type CheckInput = {
  candidate_value?: Scalar;
  stage_context: JsonObject;
  prior: Verdict | null;
  goals: GoalStatusMap;
};

export interface CheckResult extends RunResult {
  /** Absent exactly when the outcome is an error. */
  verdict?: Verdict;
}

/** Runs a goal's check. Test, Auto-check and the gate differ only in what they do with the result. */
export async function runCheck(
  context: AgentContext,
  goal: Goal,
  input: CheckInput,
  setting: RunSetting,
): Promise<CheckResult> {
  const { key, label, description, type, required, evaluator_code: code } = goal;
  const language = goal.evaluator_language ?? detectLanguage(code);
  const argument = { key, label, description, type, required, ...input };
  const result = await runCode(context, { language, code, parameter: 'goal', argument }, setting);
  return result.outcome.error ? result : { verdict: toVerdict(result.outcome.returned), ...result };
}
