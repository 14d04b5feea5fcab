import { describeBytes, MAX_RECORDED_REPLY_BYTES } from '../limits';
import type { Task } from '../protocol';
import {
  type Host,
  type HostCall,
  LimitExceeded,
  type Outcome,
  type RecordedCall,
  type RunRequest,
  type RunResult,
} from '../sandbox';

const RUN_ENDED = new Error('The run has ended.');
const REPLY_NOT_KEPT = `[A reply of more than ${describeBytes(MAX_RECORDED_REPLY_BYTES)} is not kept.]`;

export interface Order {
  task: Task;
  agentId: string;
  priority: RunRequest['priority'];
  host: Host;
}

export type JobResult = Omit<RunResult, 'provider'>;

/** A task as the main thread sees it, from the queue to its result: its calls to the host, and its log. */
export class Job {
  readonly queuedAt = performance.now();
  /** When it was last given to a worker. */
  givenAt = 0;
  readonly logs: string[] = [];
  /** Set once it has been held up behind another job, so that it is not again. */
  needsOwnWorker = false;
  readonly #calls: RecordedCall[] = [];
  #unanswered: Map<RecordedCall, number> | undefined;
  #controller: AbortController | undefined;

  constructor(
    readonly order: Order,
    private readonly resolve: (result: JobResult) => void,
  ) {}

  /** The JSON text to resume the code with, or the limit that ends it. Nothing, when the job ended first. */
  async answer(call: HostCall): Promise<string | LimitExceeded | undefined> {
    this.#controller ??= new AbortController();
    this.#unanswered ??= new Map();
    const { signal } = this.#controller;
    const record: RecordedCall = { call, duration_ms: 0 };
    const startedAt = performance.now();
    this.#calls.push(record);
    this.#unanswered.set(record, startedAt);
    try {
      const value = await this.order.host(call, signal);
      if (signal.aborted) return undefined;
      const answer = JSON.stringify({ value });
      record.reply = answer.length > MAX_RECORDED_REPLY_BYTES ? REPLY_NOT_KEPT : value;
      return answer;
    } catch (error) {
      if (signal.aborted) return undefined;
      record.error = error instanceof Error ? error.message : String(error);
      return error instanceof LimitExceeded ? error : JSON.stringify({ error: record.error });
    } finally {
      if (this.#unanswered.delete(record)) record.duration_ms = elapsedSince(startedAt);
    }
  }

  finish(outcome: Outcome, runtimeMs = 0): void {
    for (const [record, startedAt] of this.#unanswered ?? []) record.duration_ms = elapsedSince(startedAt);
    this.#unanswered?.clear();
    this.#controller?.abort(RUN_ENDED);
    this.resolve({ outcome, logs: this.logs, calls: this.#calls, runtimeMs: roundToMicrosecond(runtimeMs) });
  }
}

function elapsedSince(startedAt: number): number {
  return roundToMicrosecond(performance.now() - startedAt);
}

function roundToMicrosecond(ms: number): number {
  return Math.round(ms * 1000) / 1000;
}
