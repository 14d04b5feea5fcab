/** One colour of a chart. */
export interface Series {
  key: string;
  label: string;
  /** Any CSS colour. */
  color: string;
}

/** Amounts by series key. One that is left out is 0. */
export type SeriesValues = Partial<Record<string, number>>;

export type Format = (value: number) => string;

/** Each stands out from the surface at 3:1 or more, in both themes. */
export const CHART_COLORS = {
  indigo: 'light-dark(#5560e6, #7b84f5)',
  teal: 'light-dark(#0e9494, #2fc4be)',
  amber: 'light-dark(#c27c0e, #e8ad45)',
  pink: 'light-dark(#d1478c, #ec7db4)',
  sky: 'light-dark(#2b8fd9, #6cbcf5)',
  violet: 'light-dark(#9550d8, #bb8cf0)',
  green: 'light-dark(#2a9a5c, #4cc383)',
  orange: 'light-dark(#dd6428, #f5915c)',
  red: 'light-dark(#dc4349, #f47575)',
  grey: 'light-dark(#8b8f9c, #787c8a)',
};

export function totalOf(series: Series[], values: SeriesValues): number {
  return series.reduce((total, { key }) => total + (values[key] ?? 0), 0);
}

/** A bar in words, for screen readers. */
export function describeValues(series: Series[], values: SeriesValues, format: Format): string {
  const parts = series.flatMap(({ key, label }) => (values[key] ? `${label} ${format(values[key])}` : []));
  return parts.join(', ') || 'none';
}
