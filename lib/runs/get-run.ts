import { and, eq } from 'drizzle-orm';
import { z } from 'zod';
import { defineAgentOperation } from '@/lib/api/operation';
import { caseSchema } from '@/lib/cases/case-schema';
import { runToCase } from '@/lib/cases/run-to-case';
import { runReportSchema } from '@/lib/checks/check-schemas';
import type { AgentContext } from '@/lib/common/context';
import { jsonObjectSchema } from '@/lib/common/schemas';
import { codeDigest } from '@/lib/progress/code-digest';
import { goalAt } from '@/lib/purpose/goal-place';
import { type Goal, hasCheck } from '@/lib/purpose/purpose';
import { languageSchema } from '@/lib/purpose/purpose-schema';
import { type RunRow, requireRun } from './read-runs';
import { runSummarySchema, toRunSummary } from './run-summary';

async function readGoalAsItWas({ store: { db, tables } }: AgentContext, row: RunRow): Promise<Goal> {
  const { agentId, version, purpose } = tables.purposeVersions;
  const [stored] = await db
    .select({ purpose })
    .from(tables.purposeVersions)
    .where(and(eq(agentId, row.agentId), eq(version, row.recording.version)));
  const found = stored && goalAt(stored.purpose, row);
  if (!found) throw new Error('A run names a goal that its version lacks.');
  return found.goal;
}

function compareChecks(then: Goal, now: Goal | undefined): 'same' | 'edited' | 'gone' {
  if (!now || !hasCheck(now)) return 'gone';
  return codeDigest(now) === codeDigest(then) ? 'same' : 'edited';
}

export const getRun = defineAgentOperation({
  name: 'get_run',
  summary: 'Read a recorded run of a check: its input, code, calls with their replies, logs and outcome.',
  access: 'owner',
  http: { method: 'GET', path: '/runs/:run_id' },
  input: { run_id: z.string() },
  output: runSummarySchema.extend({
    label: z.string(),
    code: z.string(),
    language: languageSchema.optional(),
    code_now: z.enum(['same', 'edited', 'gone']).describe('What has become of the check since.'),
    input: jsonObjectSchema.optional().describe('What it read in `goal`. Absent when too large to keep.'),
    logs: runReportSchema.shape.logs,
    calls: runReportSchema.shape.calls,
    as_case: caseSchema.optional().describe('The case that repeats it.'),
  }),
  async run(context, { run_id }) {
    const run = await requireRun(context, run_id);
    const { row, ...recorded } = run;
    const then = await readGoalAsItWas(context, row);
    const now = goalAt(context.agent.purpose, row)?.goal;
    return {
      ...toRunSummary(row),
      label: then.label,
      code: then.evaluator_code,
      language: then.evaluator_language,
      code_now: compareChecks(then, now),
      ...recorded,
      as_case: runToCase(run),
    };
  },
});
