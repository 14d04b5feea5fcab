'use client';

import clsx from 'clsx';
import { ChevronDown } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';
import { useFieldControl } from './field';

export function Select({ className, ...props }: ComponentProps<'select'>): ReactNode {
  return (
    <span className={clsx('relative block min-w-0', className)}>
      <select {...useFieldControl()} {...props} className="control block h-8 appearance-none truncate pr-8" />
      <ChevronDown className="pointer-events-none absolute top-2.25 right-2.5 size-3.5 text-faint" />
    </span>
  );
}
