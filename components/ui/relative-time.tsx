'use client';

import clsx from 'clsx';
import { type ReactNode, useEffect, useReducer } from 'react';
import { formatRelativeTime } from './format-relative-time';

export function RelativeTime({ time, className }: { time: string | number | Date; className?: string }): ReactNode {
  const [, refresh] = useReducer((count: number) => count + 1, 0);
  useEffect(() => {
    const timer = setInterval(refresh, 30_000);
    return () => clearInterval(timer);
  }, []);

  const date = new Date(time);
  return (
    <time
      dateTime={date.toISOString()}
      title={date.toLocaleString()}
      suppressHydrationWarning
      className={clsx('whitespace-nowrap', className)}
    >
      {formatRelativeTime(date.getTime(), Date.now())}
    </time>
  );
}
