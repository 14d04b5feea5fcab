import clsx from 'clsx';
import { type ReactNode, useId } from 'react';
import { Card } from './card';

type Props = {
  title: ReactNode;
  description?: ReactNode;
  actions?: ReactNode;
  /** Lets a table or list run to the card's edges. */
  flush?: boolean;
  className?: string;
  children?: ReactNode;
};

/** A card with a heading. */
export function Section({ title, description, actions, flush, className, children }: Props): ReactNode {
  const id = useId();
  return (
    <Card role="region" aria-labelledby={id} className={className}>
      {/* On a phone the description has the whole width: under buttons, and over filters, which need a line too. */}
      <div className="flex min-h-12 flex-wrap items-center justify-between gap-x-4 gap-y-1.5 px-4 py-2.5">
        <div className="min-w-0 flex-1 basis-56 py-0.5 max-sm:contents">
          <h2 id={id} className="wrap-anywhere font-semibold text-base">
            {title}
          </h2>
          {description && <p className="max-w-2xl text-muted max-sm:order-1 max-sm:w-full">{description}</p>}
        </div>
        {actions && (
          <div className="flex max-w-full flex-wrap items-center gap-2 max-sm:has-[input,[role=radiogroup]]:order-2">
            {actions}
          </div>
        )}
      </div>
      {children && <div className={clsx('border-t', flush ? 'overflow-clip rounded-b-lg' : 'p-4')}>{children}</div>}
    </Card>
  );
}
