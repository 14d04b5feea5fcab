import { findPostgres, startPostgres } from '@/test/production/start-postgres';
import { acceptedPerSecond, addContactAgent } from './claim-load';
import type { Measurement } from './measurement';
import { startBenchProduct } from './product';

const SECONDS = 8;

async function measureGate(settings: Record<string, string>): Promise<{ perSecond: number; ms: number }> {
  const product = await startBenchProduct(settings);
  try {
    const gate = `${product.url}/api/v1${await addContactAgent(product, 'javascript')}`;
    const { key } = product;
    await acceptedPerSecond(gate, { key, seconds: SECONDS / 2 });
    const perSecond = await acceptedPerSecond(gate, { key, seconds: SECONDS });
    return { perSecond, ms: 1000 / (await acceptedPerSecond(gate, { key, seconds: SECONDS / 2, connections: 1 })) };
  } finally {
    await product.stop();
  }
}

/** The same gate call on each database. PostgreSQL has its default settings, and shares this machine. */
export async function benchDatabases(): Promise<Measurement[]> {
  if (!findPostgres()) {
    console.log('Skipped: PostgreSQL is not installed.');
    return [];
  }
  const sqlite = await measureGate({});
  const server = await startPostgres();
  const postgres = await measureGate({ GOALKEEPER_DATABASE_URL: server.url }).finally(server.stop);
  const row = (how: string, figure: 'perSecond' | 'ms', unit: Measurement['unit']): Measurement => ({
    work: `HTTP gate on PostgreSQL, one JavaScript check, ${how}`,
    baseline: 'the same on SQLite',
    ours: postgres[figure],
    theirs: sqlite[figure],
    unit,
  });
  return [row('32 connections', 'perSecond', 'per s'), row('one call at a time', 'ms', 'ms')];
}
