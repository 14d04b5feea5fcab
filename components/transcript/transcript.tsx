import type { ReactNode } from 'react';
import type { ChatMessage } from '@/lib/conversations/chat-message';
import { MessageBubble } from './message-bubble';
import { readTranscript } from './read-transcript';
import { ToolCall } from './tool-call';

/** `children` follow the last message: a reply that is still being written, for one. */
type Props = { messages: readonly ChatMessage[]; children?: ReactNode };

export function Transcript({ messages, children }: Props): ReactNode {
  return (
    <div role="log" aria-label="Transcript" className="flex min-w-0 flex-col gap-2">
      {readTranscript(messages).map((entry, index) =>
        entry.kind === 'text' ? (
          <MessageBubble key={index} speaker={entry.role} text={entry.text} />
        ) : (
          <ToolCall key={index} name={entry.name} input={entry.input} output={entry.output} />
        ),
      )}
      {children}
    </div>
  );
}
