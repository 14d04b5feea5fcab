import type { ReactNode } from 'react';

/** Fills a flex column. Laid out in reverse, it stays at its end as it grows, until the reader scrolls up. */
export function Thread({ children }: { children: ReactNode }): ReactNode {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a region that scrolls must be reachable by keyboard.
    <div tabIndex={0} className="flex min-h-0 flex-1 flex-col-reverse overflow-y-auto rounded-t-lg -outline-offset-2">
      <div className="flex shrink-0 grow flex-col gap-2 p-4">{children}</div>
    </div>
  );
}
