import type { ReactNode } from 'react';
import { MessageBubble } from '@/components/transcript/message-bubble';
import { Transcript } from '@/components/transcript/transcript';
import { Notice } from '@/components/ui/notice';
import { Spinner } from '@/components/ui/spinner';
import type { ChatMessage } from '@/lib/conversations/chat-message';
import type { LiveTurn } from './use-streamed-turn';

type Props = { stored: ChatMessage[]; turn?: LiveTurn; error?: string | null; empty: ReactNode };

export function LiveTranscript({ stored, turn, error, empty }: Props): ReactNode {
  const messages = turn?.messages ?? stored;
  return (
    <>
      {messages.length === 0 && <div className="m-auto">{empty}</div>}
      <Transcript messages={messages}>
        {turn?.writing && (
          // Screen readers get the finished message, not each word as it comes.
          <div aria-hidden="true" className="contents">
            <MessageBubble speaker="assistant" text={turn.writing} />
          </div>
        )}
      </Transcript>
      {turn && !turn.writing && (
        <p role="status" className="flex items-center gap-2 px-1 text-muted text-xs">
          <Spinner /> Working
        </p>
      )}
      {error && !turn && <Notice tone="danger">{error}</Notice>}
    </>
  );
}
