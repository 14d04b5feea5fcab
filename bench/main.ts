// npm run bench [-- SUITE...]
import { cpus } from 'node:os';
import type { Measurement } from './measurement';

const SUITES: Record<string, () => Promise<Measurement[]>> = {
  sandbox: async () => (await import('./sandbox')).benchSandbox(),
  gate: async () => (await import('./gate')).benchGate(),
  subscribers: async () => (await import('./subscribers')).benchSubscribers(),
  large: async () => (await import('./large-inputs')).benchLargeInputs(),
  databases: async () => (await import('./databases')).benchDatabases(),
  turn: async () => (await import('./turn')).benchTurn(),
  sessions: async () => (await import('./sessions')).benchSessions(),
  backtest: async () => (await import('./backtest')).benchBacktest(),
};

const format = (value: number): string => value.toLocaleString('en', { maximumSignificantDigits: 3 });

function toRow({ work, baseline, ours, theirs, unit, target }: Measurement): string {
  const ratio = unit === 'per s' ? ours / theirs : theirs / ours;
  const verdict = target === undefined ? '' : `${format(target)}x, ${ratio >= target ? 'met' : '**missed**'}`;
  return `| ${[work, `${format(ours)} ${unit}`, baseline, `${format(theirs)} ${unit}`, `${format(ratio)}x`, verdict].join(' | ')} |`;
}

const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(SUITES);
console.log(`Node ${process.version}, ${cpus().length} cores of ${cpus()[0]?.model}`);
for (const name of names) {
  const suite = SUITES[name];
  if (!suite) throw new Error(`There is no suite "${name}". Choose from ${Object.keys(SUITES).join(', ')}.`);
  console.log(`\n${name}\n\n| Work | Ours | Baseline | Its figure | Ratio | Target |\n|---|--:|---|--:|--:|---|`);
  for (const measurement of await suite()) console.log(toRow(measurement));
}
