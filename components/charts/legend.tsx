import type { ReactNode } from 'react';
import type { Series } from './series';

export function SeriesName({ label, color }: Pick<Series, 'label' | 'color'>): ReactNode {
  return (
    <span className="flex min-w-0 items-center gap-1.5">
      <span className="size-2 shrink-0 rounded-xs" style={{ background: color }} />
      <span className="truncate">{label}</span>
    </span>
  );
}

export function Legend({ series }: { series: Series[] }): ReactNode {
  return (
    <ul aria-label="Legend" className="flex flex-wrap gap-x-4 gap-y-1 text-muted text-xs">
      {series.map(({ key, label, color }) => (
        <li key={key}>
          <SeriesName label={label} color={color} />
        </li>
      ))}
    </ul>
  );
}
