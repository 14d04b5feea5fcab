'use client';

import { ChevronLeft, ChevronRight, ChevronsLeft } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Button } from './button';

type Props = {
  /** The cursor of the page on screen; none for the first. */
  cursor: string | null | undefined;
  nextCursor: string | null | undefined;
  onChange: (cursor: string | undefined) => void;
};

export function Pager({ cursor, nextCursor, onChange }: Props): ReactNode {
  // Cursors only lead forward, so the way back is remembered as it is walked.
  const [cameFrom, setCameFrom] = useState<ReadonlyMap<string, string | undefined>>(new Map());
  if (!cursor && !nextCursor) return null;

  function goTo(next: string): void {
    setCameFrom(new Map(cameFrom).set(next, cursor ?? undefined));
    onChange(next);
  }

  return (
    <nav aria-label="Pages" className="flex items-center justify-end gap-2 border-t px-4 py-2.5">
      <Button size="sm" variant="ghost" icon={ChevronsLeft} disabled={!cursor} onClick={() => onChange(undefined)}>
        First
      </Button>
      <Button
        size="sm"
        icon={ChevronLeft}
        disabled={!cursor || !cameFrom.has(cursor)}
        onClick={() => cursor && onChange(cameFrom.get(cursor))}
      >
        Previous
      </Button>
      <Button size="sm" disabled={!nextCursor} onClick={() => nextCursor && goTo(nextCursor)}>
        Next
        <ChevronRight />
      </Button>
    </nav>
  );
}
