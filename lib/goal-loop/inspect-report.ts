import { Refusal } from '@/lib/common/errors';
import { readBytes } from '@/lib/workspaces/files';
import { currentStep, type Plan, REPORT_PATH } from './plan';

/** Research ends with a sourced report. It is read from the workspace, whatever the agent says of it. */
export async function inspectReport(
  plan: Plan | null,
  workspace: string,
): Promise<{ report?: string; problem?: string }> {
  if (plan?.kind !== 'research' || currentStep(plan)) return {};
  try {
    const report = String(await readBytes(workspace, REPORT_PATH));
    return /https?:\/\/\S/.test(report) ? { report } : { report, problem: `${REPORT_PATH} gives no source's address.` };
  } catch (error) {
    if (error instanceof Refusal) return { problem: error.message };
    throw error;
  }
}
