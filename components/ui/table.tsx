import clsx from 'clsx';
import type { ComponentProps, ReactNode } from 'react';

/** Scrolls sideways when it does not fit. Takes plain `thead`, `tbody` and `tr` elements. */
export function Table({ label, className, ...props }: ComponentProps<'table'> & { label: string }): ReactNode {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a region that scrolls must be reachable by keyboard.
    <div tabIndex={0} className="relative overflow-x-auto rounded-[inherit] -outline-offset-2">
      <table
        aria-label={label}
        {...props}
        className={clsx('w-full text-left [&_tbody_tr:hover]:bg-canvas [&_tbody_tr]:border-t', className)}
      />
    </div>
  );
}

export function HeaderCell({ className, ...props }: ComponentProps<'th'>): ReactNode {
  return (
    <th
      scope="col"
      {...props}
      className={clsx('h-9 whitespace-nowrap px-3 font-medium text-muted text-xs first:pl-4 last:pr-4', className)}
    />
  );
}

export function Cell({ className, ...props }: ComponentProps<'td'>): ReactNode {
  return <td {...props} className={clsx('h-11 px-3 py-1.5 first:pl-4 last:pr-4', className)} />;
}
