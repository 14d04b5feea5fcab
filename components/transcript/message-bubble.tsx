import clsx from 'clsx';
import type { ReactNode } from 'react';

const SPEAKERS: Record<string, string> = { user: 'User', assistant: 'Agent', system: 'System', developer: 'System' };

export function MessageBubble({ speaker, text }: { speaker: string; text: string }): ReactNode {
  const isSpoken = speaker === 'user' || speaker === 'assistant';
  return (
    <div
      className={clsx(
        'wrap-anywhere relative whitespace-pre-wrap rounded-xl px-3 py-2',
        speaker === 'user' && 'max-w-[85%] self-end rounded-br-sm bg-accent-soft',
        speaker === 'assistant' && 'max-w-[85%] self-start rounded-bl-sm bg-subtle',
        !isSpoken && 'border border-line-strong border-dashed text-muted text-xs',
      )}
    >
      <span className={isSpoken ? 'sr-only' : 'block font-medium'}>{SPEAKERS[speaker] ?? speaker}: </span>
      <p dir="auto">{text}</p>
    </div>
  );
}
