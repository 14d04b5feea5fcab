import type { ReactNode } from 'react';
import { SeriesName } from './legend';
import { type Format, type Series, type SeriesValues, totalOf } from './series';

type Props = {
  title: string;
  series: Series[];
  values: SeriesValues;
  format: Format;
  /** Where the bar stands, from 0 at the left to 1 at the right. */
  position: number;
};

/** The figures of one bar, on whichever side of it has more room. Screen readers get them from the bar itself. */
export function BarDetail({ title, series, values, format, position }: Props): ReactNode {
  const beside = (share: number): string => `min(${share * 100}% + 1rem, 100% - 12rem)`;
  return (
    <div
      aria-hidden
      style={position < 0.5 ? { left: beside(position) } : { right: beside(1 - position) }}
      className="pointer-events-none absolute top-0 z-10 flex w-48 flex-col gap-1 rounded-lg border bg-raised p-2.5 text-xs tabular-nums shadow-overlay"
    >
      <p className="flex justify-between gap-3 font-medium">
        <span>{title}</span>
        <span>{format(totalOf(series, values))}</span>
      </p>
      {series
        .filter(({ key }) => values[key])
        .map(({ key, label, color }) => (
          <p key={key} className="flex justify-between gap-3 text-muted">
            <SeriesName label={label} color={color} />
            <span className="whitespace-nowrap">{format(values[key] ?? 0)}</span>
          </p>
        ))}
    </div>
  );
}
