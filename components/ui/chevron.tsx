import clsx from 'clsx';
import { ChevronRight } from 'lucide-react';
import type { ReactNode } from 'react';

/** Turns down while the `summary` or the `aria-expanded` button that holds it is open. */
export function Chevron({ className }: { className?: string }): ReactNode {
  return (
    <ChevronRight
      className={clsx(
        'size-3.5 text-faint transition-transform in-aria-expanded:rotate-90 [[open]>summary_&]:rotate-90',
        className,
      )}
    />
  );
}
