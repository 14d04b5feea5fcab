import clsx from 'clsx';
import type { ReactNode } from 'react';

type Look = { name: string; className: string; showsName?: true };

const SYSTEM: Look = {
  name: 'System',
  className: 'border border-line-strong border-dashed text-muted text-xs',
  showsName: true,
};

const SPEAKERS: Record<string, Look> = {
  user: { name: 'User', className: 'max-w-[85%] self-end rounded-br-sm bg-accent-soft' },
  assistant: { name: 'Agent', className: 'max-w-[85%] self-start rounded-bl-sm bg-subtle' },
  owner: { name: 'Team', className: 'max-w-[85%] self-start rounded-bl-sm border border-line-strong', showsName: true },
};

export function MessageBubble({ speaker, text }: { speaker: string; text: string }): ReactNode {
  const { name, className, showsName } = SPEAKERS[speaker] ?? SYSTEM;
  return (
    <div className={clsx('wrap-anywhere relative whitespace-pre-wrap rounded-xl px-3 py-2', className)}>
      <p className={showsName ? 'font-medium text-2xs text-muted' : 'sr-only'}>{name}</p>
      <p dir="auto">{text}</p>
    </div>
  );
}
