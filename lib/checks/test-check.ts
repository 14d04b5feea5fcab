import { z } from 'zod';
import { findAgent } from '@/lib/agents/find-agent';
import { defineOperation } from '@/lib/api/operation';
import { Refusal } from '@/lib/common/errors';
import { locateGoal } from '@/lib/purpose/locate-goal';
import { normalizePurpose } from '@/lib/purpose/normalize-purpose';
import { hasCheck } from '@/lib/purpose/purpose';
import { codeSchema, languageSchema, versionedPurposeSchema } from '@/lib/purpose/purpose-schema';
import { checkReportSchema } from './check-schemas';
import { runOnSample, sampleSchema } from './sample';

export const testCheck = defineOperation({
  name: 'test_check',
  summary: "Run a goal's check, saved or not, on a sample. Nothing is stored on any subscriber.",
  access: 'owner',
  http: { method: 'POST', path: '/test-goal-evaluator' },
  input: {
    agent_name: z.string(),
    goal_key: z.string(),
    stage: z.string().optional().describe('Defaults to the first stage that has the goal.'),
    code: codeSchema.optional().describe("Defaults to the goal's own."),
    language: languageSchema.optional().describe('Worked out from the code when left out.'),
    purpose: versionedPurposeSchema.partial({ version: true }).optional().describe('An unsaved one, to use instead.'),
    ...sampleSchema.shape,
  },
  output: checkReportSchema,
  async run(context, { agent_name, goal_key, stage: stageKey, code, language, purpose, ...sample }) {
    const agent = await findAgent(context, agent_name);
    const { stage, goal: found } = locateGoal(purpose ? normalizePurpose(purpose) : agent.purpose, goal_key, stageKey);
    const goal = {
      ...found,
      evaluator_code: code ?? found.evaluator_code,
      evaluator_language: language ?? (code === undefined ? found.evaluator_language : undefined),
    };
    if (!hasCheck(goal)) throw new Refusal('invalid_input', `code: the goal "${goal_key}" has no check to test`);
    return runOnSample({ ...context, agent }, { stage, goal }, sample);
  },
});
