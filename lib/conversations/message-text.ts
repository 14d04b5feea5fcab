import type { ChatMessage } from './chat-message';

/** A message's words, without its tool calls, images and other parts. */
export function messageText({ content }: ChatMessage): string {
  return typeof content === 'string' ? content : (content ?? []).flatMap(({ text }) => text ?? []).join('\n');
}
