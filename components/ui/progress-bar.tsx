import clsx from 'clsx';
import type { ReactNode } from 'react';

/** Without a `value`, it shows work of unknown length. */
type Props = { label: string; value?: number; max?: number; className?: string };

export function ProgressBar({ label, value, max = 1, className }: Props): ReactNode {
  const share = value === undefined ? 1 : Math.min(1, value / (max || 1));
  return (
    <div
      role="progressbar"
      aria-label={label}
      aria-valuenow={value}
      aria-valuemax={max}
      className={clsx('h-1.5 shrink-0 overflow-hidden rounded-full bg-line', className)}
    >
      <div
        style={{ width: `${share * 100}%` }}
        className={clsx('h-full rounded-full bg-accent transition-[width]', value === undefined && 'animate-pulse')}
      />
    </div>
  );
}
