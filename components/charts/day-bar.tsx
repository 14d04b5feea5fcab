import Link from 'next/link';
import type { HTMLAttributes, ReactNode } from 'react';
import { type Series, type SeriesValues, totalOf } from './series';

export interface Day {
  /** As in `2027-01-05`. */
  date: string;
  values: SeriesValues;
  /** Makes the bar a link. */
  href?: string;
}

type Props = HTMLAttributes<HTMLElement> & { day: Day; series: Series[]; top: number };

export function DayBar({ day: { values, href }, series, top, ...props }: Props): ReactNode {
  const total = totalOf(series, values);
  const className =
    'flex min-w-0 flex-1 items-end justify-center rounded-t-sm -outline-offset-1 hover:bg-ink/5 focus-visible:bg-ink/5';
  const stack = total > 0 && (
    <span
      style={{ height: `${(100 * total) / top}%` }}
      className="flex min-h-0.5 w-[70%] max-w-12 flex-col-reverse overflow-hidden rounded-t-[3px]"
    >
      {series.map(({ key, color }) => (
        <span key={key} style={{ height: `${(100 * (values[key] ?? 0)) / total}%`, background: color }} />
      ))}
    </span>
  );
  return href ? (
    <Link {...props} href={href} prefetch={false} className={className}>
      {stack}
    </Link>
  ) : (
    <div {...props} role="img" className={className}>
      {stack}
    </div>
  );
}
