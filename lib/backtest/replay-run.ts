import { z } from 'zod';
import { createReplayHost } from '@/lib/cases/create-replay-host';
import { toReplies } from '@/lib/cases/to-replies';
import { runErrorSchema, verdictSchema } from '@/lib/checks/check-schemas';
import { convertValue } from '@/lib/checks/convert-value';
import { runCheck } from '@/lib/checks/run-check';
import type { AgentContext } from '@/lib/common/context';
import type { Goal } from '@/lib/purpose/purpose';
import type { RecordedRun } from '@/lib/runs/read-runs';

export const replaySchema = z.object({
  verdict: verdictSchema.optional(),
  error: runErrorSchema.optional(),
  unknown: z.string().optional().describe('Why the recording cannot tell what the code would do.'),
});

export type Replay = z.infer<typeof replaySchema>;

/** Runs a check on what a past run read, at the time of that run. It sends nothing and stores nothing. */
export async function replayRun(
  context: AgentContext,
  goal: Goal,
  { row, input, calls }: RecordedRun,
): Promise<Replay> {
  if (!input) return { unknown: 'Its input was too large to keep.' };
  const { value, problem } = convertValue(goal, input.candidate_value);
  if (problem) return { unknown: `Its value does not fit the goal: ${problem}.` };

  const { replies, memory } = toReplies(calls);
  const replay = createReplayHost(context, replies, memory);
  const { verdict, outcome } = await runCheck(
    context,
    goal,
    { ...input, candidate_value: value },
    {
      use: 'backtest',
      priority: 'background',
      host: replay.host,
      now: row.at,
      subscriberId: row.recording.subscriber,
      conversationId: row.recording.conversation,
    },
  );
  if (replay.unanswered) return { unknown: `No reply was recorded for ${replay.unanswered}.` };
  if (outcome.error?.kind === 'unavailable') return { unknown: outcome.error.message };
  return { verdict, error: outcome.error };
}
