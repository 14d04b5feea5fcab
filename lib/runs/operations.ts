import { z } from 'zod';
import { defineAgentOperation } from '@/lib/api/operation';
import { pageInput, pageSchema, toPage } from '@/lib/common/paging';
import { getRun } from './get-run';
import { readRunRows } from './read-runs';
import { RUN_OUTCOMES } from './recording';
import { runSummarySchema, toRunSummary } from './run-summary';

const listRuns = defineAgentOperation({
  name: 'list_runs',
  summary: 'List the recorded runs of checks, newest first.',
  access: 'owner',
  http: { method: 'GET', path: '/runs' },
  input: {
    stage: z.string().optional(),
    goal: z.string().optional(),
    outcome: z.enum(RUN_OUTCOMES).optional(),
    ...pageInput,
  },
  output: pageSchema(runSummarySchema),
  async run(context, { limit, ...filter }) {
    const rows = await readRunRows(context, filter, limit + 1);
    return toPage(rows.map(toRunSummary), limit, ({ id }) => id);
  },
});

export const runOperations = [listRuns, getRun];
