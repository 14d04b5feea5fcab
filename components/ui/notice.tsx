import clsx from 'clsx';
import { CircleAlert, CircleCheck, Info, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { TONE_CLASSES, type Tone } from './tone';

const ICONS = { neutral: Info, accent: Info, success: CircleCheck, warning: TriangleAlert, danger: CircleAlert };

type Props = { tone?: Tone; title?: ReactNode; actions?: ReactNode; className?: string; children?: ReactNode };

export function Notice({ tone = 'neutral', title, actions, className, children }: Props): ReactNode {
  const Icon = ICONS[tone];
  return (
    <div
      role={tone === 'danger' ? 'alert' : 'status'}
      className={clsx(
        'flex flex-wrap items-center gap-y-2 rounded-lg border border-current/15 px-3 py-2.5',
        TONE_CLASSES[tone],
        className,
      )}
    >
      <div className="flex min-w-0 flex-1 basis-56 gap-2.5">
        <Icon className="mt-0.5" />
        <div className="wrap-anywhere min-w-0 flex-1 text-ink">
          {title && <p className="font-medium">{title}</p>}
          {children && <div className={clsx(title && 'text-muted')}>{children}</div>}
        </div>
      </div>
      {actions && <div className="flex flex-wrap gap-2 pl-6.5">{actions}</div>}
    </div>
  );
}
