import clsx from 'clsx';
import type { ReactNode } from 'react';
import { CopyButton } from './copy-button';

type Props = { code: string; label?: string; wrap?: boolean; className?: string };

export function CodeBlock({ code, label, wrap, className }: Props): ReactNode {
  return (
    <div className={clsx('relative min-w-0 rounded-lg border bg-canvas', className)}>
      {label && <p className="h-9 truncate border-b pr-10 pl-3 font-medium text-muted text-xs leading-9">{label}</p>}
      <CopyButton text={code} label={label && `Copy ${label}`} className="absolute top-1 right-1 bg-canvas" />
      <pre
        // biome-ignore lint/a11y/noNoninteractiveTabindex: a region that scrolls must be reachable by keyboard.
        tabIndex={0}
        className={clsx(
          'max-h-112 overflow-auto rounded-lg px-3 py-2 text-xs leading-5',
          wrap && 'wrap-anywhere whitespace-pre-wrap',
          !label && 'pr-10',
        )}
      >
        <code>{code}</code>
      </pre>
    </div>
  );
}
