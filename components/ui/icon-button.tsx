import clsx from 'clsx';
import type { LucideIcon } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';

type Props = Omit<ComponentProps<'button'>, 'children'> & { icon: LucideIcon; label: string; size?: 'sm' | 'md' };

export function IconButton({ icon: Icon, label, size = 'md', className, ...props }: Props): ReactNode {
  return (
    <button
      type="button"
      aria-label={label}
      title={label}
      {...props}
      className={clsx(
        'inline-flex shrink-0 items-center justify-center rounded-md text-muted transition-colors hover:bg-subtle hover:text-ink',
        'disabled:pointer-events-none disabled:opacity-40',
        size === 'sm' ? 'size-7' : 'size-8',
        className,
      )}
    >
      <Icon className={clsx(size === 'sm' && 'size-3.5')} />
    </button>
  );
}
