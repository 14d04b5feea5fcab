import type { LanguageModelV3Message } from '@ai-sdk/provider';
import { isJsonObject, type JsonObject } from '@/lib/common/json';
import type { ChatMessage, ToolCall } from '@/lib/conversations/chat-message';
import { messageText } from '@/lib/conversations/message-text';

/** A message, with the results of its tool calls if it has any. Providers refuse the one without the other. */
export type Exchange = [LanguageModelV3Message, ...LanguageModelV3Message[]];

interface Group {
  message: ChatMessage;
  /** By the id of the call. */
  results: Map<ChatMessage['tool_call_id'], string>;
}

const NO_RESULT = JSON.stringify({ error: 'Interrupted. It is not known whether this call ran.' });

/** Providers refuse a history in which a call's input is not an object. */
export function toCallInput(text: string): JsonObject {
  try {
    const input: unknown = JSON.parse(text);
    return isJsonObject(input) ? input : {};
  } catch {
    return {};
  }
}

/** Each result goes with the call at the same place. */
export function toResults(calls: ToolCall[], results: (string | undefined)[]): LanguageModelV3Message {
  return {
    role: 'tool',
    content: calls.map(({ id, function: { name } }, index) => ({
      type: 'tool-result',
      toolCallId: id,
      toolName: name,
      output: { type: 'text', value: results[index] ?? NO_RESULT },
    })),
  };
}

function toExchange({ message, results }: Group, newCallId: () => string): Exchange | undefined {
  const text = messageText(message);
  const words = text.trim() ? [{ type: 'text' as const, text }] : [];
  if (message.role === 'user') return words.length > 0 ? [{ role: 'user', content: words }] : undefined;
  if (!message.tool_calls?.length) return words.length > 0 ? [{ role: 'assistant', content: words }] : undefined;
  const calls = message.tool_calls.map((call) => ({ ...call, id: newCallId() }));
  const called = calls.map(({ id, function: call }) => ({
    type: 'tool-call' as const,
    toolCallId: id,
    toolName: call.name,
    input: toCallInput(call.arguments),
  }));
  const returned = message.tool_calls.map(({ id }) => results.get(id));
  return [{ role: 'assistant', content: [...words, ...called] }, toResults(calls, returned)];
}

/** Makes any transcript acceptable to a provider. Stray results, blank messages and other instructions are left out. */
export function toExchanges(history: ChatMessage[]): Exchange[] {
  const groups: Group[] = [];
  // An owner's reply can come between a call and its result.
  let lastCaller: Group | undefined;
  for (const message of history) {
    if (message.role === 'tool') lastCaller?.results.set(message.tool_call_id, messageText(message));
    else if (message.role === 'user' || message.role === 'assistant') groups.push({ message, results: new Map() });
    if (message.tool_calls?.length) lastCaller = groups.at(-1);
  }
  // Stored ids may be another provider's. Anthropic wants them unique, and Mistral nine letters or digits.
  let callCount = 0;
  const newCallId = (): string => `call${String(++callCount).padStart(5, '0')}`;
  return groups.map((group) => toExchange(group, newCallId)).filter((exchange) => !!exchange);
}
