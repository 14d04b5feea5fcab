/** One row of the benchmark: ours beside a baseline that was measured in the same run. */
export interface Measurement {
  work: string;
  baseline: string;
  ours: number;
  theirs: number;
  /** More is better only for `per s`. */
  unit: 'ms' | 'per s' | 'MB';
  /** How many times better than the baseline ours should be. 0.5 means at most twice as slow or as large. */
  target?: number;
}
