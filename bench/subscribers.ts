import { fillSubscribers } from './fill-subscribers';
import type { Measurement } from './measurement';
import { type BenchProduct, startBenchProduct } from './product';
import { median } from './timing';

const VIEWS = {
  Overview: 'overview',
  Subscribers: 'subscribers',
  'Subscribers in a stage': 'subscribers?stage=booking',
  'Subscribers with a goal unmet': 'subscribers?goal=contact&status=unmet',
  'Subscribers with a goal unchecked': 'subscribers?goal=contact&goal_stage=booking&status=unchecked',
  'Subscribers with a status that no one has': 'subscribers?goal=contact&status=partial',
  'Subscribers by stage and status': 'subscribers?stage=booking&goal=contact&goal_stage=booking&status=unmet',
  'Subscribers behind a figure': 'subscribers?figure=caught',
  'Search that fills a page': 'subscribers?search=a',
  'Search that finds no one': 'subscribers?search=nobody',
};

async function timeOnce({ api }: BenchProduct, view: string): Promise<number> {
  const start = performance.now();
  await api.get(`/agents/large/${view}`);
  return performance.now() - start;
}

export async function benchSubscribers(): Promise<Measurement[]> {
  const [small, large] = await Promise.all([startBenchProduct(), startBenchProduct()]);
  try {
    await fillSubscribers(small, 1000);
    await fillSubscribers(large, 1_000_000);
    const rows: Measurement[] = [];
    for (const [name, view] of Object.entries(VIEWS)) {
      const [ours, theirs]: [number[], number[]] = [[], []];
      for (let round = 0; round < 60; round++) {
        theirs.push(await timeOnce(small, view));
        ours.push(await timeOnce(large, view));
      }
      rows.push({
        work: `${name}, of 1,000,000`,
        baseline: 'of 1,000',
        ours: median(ours),
        theirs: median(theirs),
        unit: 'ms',
        target: 0.5,
      });
    }
    return rows;
  } finally {
    await Promise.all([small.stop(), large.stop()]);
  }
}
