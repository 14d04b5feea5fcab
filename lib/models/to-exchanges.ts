import type { LanguageModelV3Message } from '@ai-sdk/provider';
import { isJsonObject, type JsonObject } from '@/lib/common/json';
import type { ChatMessage, ToolCall } from '@/lib/conversations/chat-message';
import { messageText } from '@/lib/conversations/message-text';

/** A message, with the results of its tool calls if it has any. Providers refuse the one without the other. */
export type Exchange = [LanguageModelV3Message, ...LanguageModelV3Message[]];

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

export function toResults(calls: ToolCall[], results: ChatMessage[]): LanguageModelV3Message {
  return {
    role: 'tool',
    content: calls.map(({ id, function: { name } }) => {
      const result = results.find(({ tool_call_id }) => tool_call_id === id);
      const value = result ? messageText(result) : NO_RESULT;
      return { type: 'tool-result', toolCallId: id, toolName: name, output: { type: 'text', value } };
    }),
  };
}

function toExchange(message: ChatMessage, results: ChatMessage[]): Exchange | undefined {
  const text = messageText(message);
  const words = text.trim() ? [{ type: 'text' as const, text }] : [];
  const calls = message.tool_calls ?? [];
  if (message.role === 'user') return words.length > 0 ? [{ role: 'user', content: words }] : undefined;
  if (calls.length === 0) return words.length > 0 ? [{ role: 'assistant', content: words }] : undefined;
  const called = calls.map(({ id, function: call }) => ({
    type: 'tool-call' as const,
    toolCallId: id,
    toolName: call.name,
    input: toCallInput(call.arguments),
  }));
  return [{ role: 'assistant', content: [...words, ...called] }, toResults(calls, results)];
}

/** Makes any transcript acceptable to a provider. Stray results, blank messages and other instructions are left out. */
export function toExchanges(history: ChatMessage[]): Exchange[] {
  const groups: { message: ChatMessage; results: ChatMessage[] }[] = [];
  for (const message of history) {
    if (message.role === 'tool') groups.at(-1)?.results.push(message);
    else if (message.role === 'user' || message.role === 'assistant') groups.push({ message, results: [] });
  }
  return groups.map(({ message, results }) => toExchange(message, results)).filter((exchange) => !!exchange);
}
