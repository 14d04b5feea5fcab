'use client';

import clsx from 'clsx';
import type { ComponentProps, ReactNode } from 'react';
import { useFieldControl } from './field';

/** Starts `rows` high and grows with its text. */
export function Textarea({ rows = 3, className, ...props }: ComponentProps<'textarea'>): ReactNode {
  return (
    <textarea
      dir="auto"
      {...useFieldControl()}
      rows={rows}
      style={{ minHeight: `calc(${rows}lh + 0.875rem)` }}
      {...props}
      className={clsx('control field-sizing-content block max-h-96 py-1.5', className)}
    />
  );
}
