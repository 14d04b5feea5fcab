import type { ReactNode } from 'react';

export function GoalTag({ tag }: { tag: string }): ReactNode {
  return (
    <span className="inline-flex h-5 shrink-0 items-center whitespace-nowrap rounded border px-1 font-medium font-mono text-2xs text-muted">
      {tag}
    </span>
  );
}
