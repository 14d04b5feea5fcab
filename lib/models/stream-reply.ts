import type { JSONSchema7, LanguageModelV3CallOptions } from '@ai-sdk/provider';
import type { AgentContext } from '@/lib/common/context';
import { callModel } from './call-model';
import type { Connection } from './connection';
import { joinNeighbours } from './join-neighbours';
import { type ModelPurpose, meterTokens } from './meter-tokens';
import { ModelFailure } from './model-failure';
import type { ModelTool } from './model-tool';
import { createReplyBuilder, type Reply } from './reply-builder';
import type { Exchange } from './to-exchanges';
import { toModelFailure } from './to-model-failure';

export interface ReplyOptions {
  purpose: ModelPurpose;
  /** Defaults to the provider's own limit. */
  maxOutputTokens?: number;
  signal?: AbortSignal;
  onText?(delta: string): void;
  /** Called after each request that the model began to answer, with its input and output tokens together. */
  onTokens?(tokens: number): void;
}

export interface ReplyRequest {
  instructions: string;
  exchanges: Exchange[];
  tools: ModelTool[];
  mayCallTools: boolean;
}

function toCallOptions({ provider }: Connection, request: ReplyRequest): LanguageModelV3CallOptions {
  const { instructions, exchanges, tools, mayCallTools } = request;
  return {
    prompt: [{ role: 'system', content: instructions }, ...joinNeighbours(exchanges.flat())],
    tools: tools.map(({ name, description, parameters }) => ({
      type: 'function',
      name,
      description,
      inputSchema: parameters as JSONSchema7,
      // Left to itself, OpenAI makes every argument required, and the model invents values for optional goals.
      strict: provider === 'openai' ? false : undefined,
    })),
    toolChoice: mayCallTools ? undefined : { type: 'none' },
  };
}

/** One streamed request. A reply that breaks off is a failure, and is metered all the same. */
export function streamReply(
  context: AgentContext,
  connection: Connection,
  request: ReplyRequest,
  { purpose, maxOutputTokens, signal, onText, onTokens }: ReplyOptions,
): Promise<Reply> {
  const sent = toCallOptions(connection, request);
  return callModel(connection, { signal }, async ({ model, retry, abortSignal, keepAlive }) => {
    const { stream } = await retry(() => model.doStream({ ...sent, maxOutputTokens, abortSignal }));
    const { reply, add } = createReplyBuilder(onText);
    try {
      for await (const part of stream) {
        keepAlive();
        add(part);
      }
      if (!reply.finish || reply.finish === 'error') throw new Error('The stream ended early.');
      return reply;
    } catch (error) {
      // Words that have been streamed cannot be taken back, so this failure has no kind on which to ask again.
      throw reply.text ? new ModelFailure(toModelFailure(error, connection).message) : error;
    } finally {
      const { usage, parts: received } = reply;
      const tokens = meterTokens(context, { purpose, model: connection.model, usage, sent, received });
      onTokens?.(tokens);
    }
  });
}
