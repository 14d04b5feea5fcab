import type { LanguageModelV3Message } from '@ai-sdk/provider';

type Spoken = Extract<LanguageModelV3Message, { role: 'user' | 'assistant' }>;

const isSpoken = (message: LanguageModelV3Message): message is Spoken => ['user', 'assistant'].includes(message.role);

/**
 * Makes one message of those that a side sent in a row, as after a failed turn or a handoff. The chat templates of
 * Mistral's and Gemma's models refuse a history whose roles do not alternate.
 */
export function joinNeighbours(messages: LanguageModelV3Message[]): LanguageModelV3Message[] {
  const joined: LanguageModelV3Message[] = [];
  for (const message of messages) {
    const before = joined.at(-1);
    if (before?.role !== message.role || !isSpoken(before) || !isSpoken(message)) {
      joined.push(message);
      continue;
    }
    const parts = [...before.content, ...message.content];
    const text = parts.flatMap((part) => (part.type === 'text' ? part.text : [])).join('\n\n');
    const content = [{ type: 'text', text }, ...parts.filter(({ type }) => type !== 'text')];
    joined[joined.length - 1] = { role: message.role, content } as Spoken;
  }
  return joined;
}
