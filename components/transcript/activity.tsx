import type { ReactNode } from 'react';
import { Spinner } from '@/components/ui/spinner';

/** What a model is doing while there is nothing yet to read. */
export function Activity({ children = 'Working' }: { children?: string }): ReactNode {
  return (
    <p role="status" className="flex items-center gap-1.5 text-muted text-xs">
      <Spinner className="size-3.5" /> {children}
    </p>
  );
}
