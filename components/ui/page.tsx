import clsx from 'clsx';
import type { ReactNode } from 'react';

/** The column that holds a page's header and sections. Forms read best narrow, tables and charts wide. */
export function Page({ width = 'wide', children }: { width?: 'narrow' | 'wide'; children: ReactNode }): ReactNode {
  return (
    <div
      className={clsx(
        'mx-auto flex w-full flex-col gap-5 px-4 pt-5 pb-16 md:px-8 md:pt-8',
        width === 'narrow' ? 'max-w-4xl' : 'max-w-7xl',
      )}
    >
      {children}
    </div>
  );
}
