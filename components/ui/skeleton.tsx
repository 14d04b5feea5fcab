import clsx from 'clsx';
import type { ReactNode } from 'react';

export function Skeleton({ className }: { className: string }): ReactNode {
  return <div className={clsx('animate-pulse rounded-md bg-ink/6', className)} />;
}

export function SkeletonRows(): ReactNode {
  return (
    <div className="flex flex-col gap-4 p-4">
      {['w-2/5', 'w-4/5', 'w-3/5', 'w-2/3'].map((width) => (
        <Skeleton key={width} className={clsx('h-4', width)} />
      ))}
    </div>
  );
}
