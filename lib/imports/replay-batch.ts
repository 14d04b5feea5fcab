import type { AgentContext } from '@/lib/common/context';
import { Refusal } from '@/lib/common/errors';
import { type PastConversation, parseRecord } from './parse-record';
import { type Replay, replayConversation } from './replay-conversation';
import type { FileRecord } from './split-records';

interface BatchResult {
  accepted: number;
  rejected: number;
  errors: { line: number; message: string }[];
}

/**
 * Replays records side by side, except that one subscriber's keep their order. `done` is how many came before these.
 * What is wrong with a record is reported; what is wrong with the server is thrown, so that the batch is tried again.
 */
export async function replayBatch(
  context: AgentContext,
  replay: Replay,
  done: number,
  records: FileRecord[],
): Promise<BatchResult> {
  const result: BatchResult = { accepted: 0, rejected: 0, errors: [] };
  const lastOfSubscriber = new Map<string, Promise<void>>();

  async function replayOne(past: PastConversation, line: number, ordinal: number): Promise<void> {
    const reply = await replayConversation(context, replay, ordinal, past);
    if (!reply) return;
    result[reply.accepted ? 'accepted' : 'rejected']++;
    for (const { goal } of reply.reasons.filter(({ code }) => code === 'error')) {
      result.errors.push({ line, message: `The check of "${goal}" had an error. The subscriber's timeline shows it.` });
    }
  }

  const outcomes = await Promise.allSettled(
    records.map(async (record, index) => {
      try {
        const past = parseRecord(record);
        const run = (): Promise<void> => replayOne(past, record.line, done + index + 1);
        const turn = lastOfSubscriber.get(past.subscriber_id)?.then(run, run) ?? run();
        lastOfSubscriber.set(past.subscriber_id, turn);
        await turn;
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        result.errors.push({ line: record.line, message: error.message });
      }
    }),
  );
  for (const outcome of outcomes) if (outcome.status === 'rejected') throw outcome.reason;

  result.errors.sort((a, b) => a.line - b.line);
  return result;
}
