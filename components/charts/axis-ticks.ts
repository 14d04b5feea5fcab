const MOST_STEPS = 4;

/** Round, evenly spaced values from 0 to at least `highest`. None is closer to the next than `smallestStep`. */
export function axisTicks(highest: number, smallestStep: number): number[] {
  const rough = Math.max(highest / MOST_STEPS, smallestStep);
  const magnitude = 10 ** Math.floor(Math.log10(rough));
  const step = ([1, 2, 5].find((factor) => factor * magnitude >= rough) ?? 10) * magnitude;
  const steps = Math.max(1, Math.ceil(highest / step));
  return Array.from({ length: steps + 1 }, (_, index) => Number((index * step).toPrecision(12)));
}
