import clsx from 'clsx';
import type { LucideIcon } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';
import { TONE_CLASSES, type Tone } from './tone';

type Props = ComponentProps<'span'> & { tone?: Tone; icon?: LucideIcon };

export function Badge({ tone = 'neutral', icon: Icon, className, children, ...props }: Props): ReactNode {
  return (
    <span
      {...props}
      className={clsx(
        'inline-flex h-5 max-w-full shrink-0 items-center gap-1 rounded px-1.5 align-middle font-medium text-2xs',
        TONE_CLASSES[tone],
        className,
      )}
    >
      {Icon && <Icon className="size-3" />}
      <span className="truncate">{children}</span>
    </span>
  );
}
