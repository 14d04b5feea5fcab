import { execFileSync } from 'node:child_process';
import { setTimeout } from 'node:timers/promises';
import { acceptedPerSecond, addContactAgent, addSubscribersWithMemory, claimFor } from './claim-load';
import { startEmptyNextRoute } from './empty-next-route';
import type { Measurement } from './measurement';
import { type BenchProduct, startBenchProduct } from './product';
import { CONTACT_CHECK, requireMet } from './sandbox-checks';
import { timePythonProcess } from './sandbox-engines';
import { median, medianMs } from './timing';

const ROUNDS = 5;
const SECONDS = 4;

function memoryRow(product: BenchProduct, work: string, budget: number): Measurement {
  const kilobytes = Number(execFileSync('ps', ['-o', 'rss=', '-p', String(product.pid())], { encoding: 'utf8' }));
  return { work, baseline: 'the budget', ours: kilobytes / 1024, theirs: budget, unit: 'MB', target: 1 };
}

const BOOKING_CHECK = `const { data } = await ctx.tools.get_user_memory({});
return data.booking?.confirmed === true && data.booking.contact === goal.candidate_value;`;

/** Takes turns with the baseline, so that all meet the same noise. The first round only warms up. */
async function benchRates(product: BenchProduct): Promise<Measurement[]> {
  const purpose = { success_criteria: [{ key: 'contact', evaluator_code: BOOKING_CHECK }] };
  await product.api.post('/agents', { name: 'booking' });
  await product.api.put('/agents/booking/purpose', purpose);
  const bookingAgent = `${product.url}/api/v1/agents/booking`;
  const contactGate = `${product.url}/api/v1${await addContactAgent(product, 'javascript')}`;
  const load = { key: product.key, seconds: SECONDS };
  const rates: Record<'next' | 'plain' | 'reading', number[]> = { next: [], plain: [], reading: [] };
  const next = await startEmptyNextRoute();
  try {
    for (let round = 0; round <= ROUNDS; round++) {
      rates.next.push(await acceptedPerSecond(next.url, load));
      rates.plain.push(await acceptedPerSecond(contactGate, load));
      const booked = await addSubscribersWithMemory(bookingAgent, load);
      rates.reading.push(await acceptedPerSecond(`${bookingAgent}/complete`, load, () => claimFor(booked.pop())));
    }
  } finally {
    await next.stop();
  }
  const rate = (name: keyof typeof rates): number => median(rates[name].slice(1));
  const against = { baseline: 'an empty Next route', theirs: rate('next'), unit: 'per s', target: 2 } as const;
  return [
    { work: 'HTTP gate, one JavaScript check, stored durably, 32 connections', ours: rate('plain'), ...against },
    { work: "The same, with a check that reads a stored subscriber's memory", ours: rate('reading'), ...against },
  ];
}

/** Checks that wait each hold a worker, so this grows both pools as far as one agent can. */
async function fillPools({ api }: BenchProduct): Promise<void> {
  const test = (code: string) =>
    api.post('/test-goal-evaluator', { agent_name: 'tested', goal_key: 'contact', code }).then(requireMet);
  await Promise.all([
    ...Array.from({ length: 32 }, () => test('await new Promise((resume) => setTimeout(resume, 6000)); return true;')),
    ...Array.from({ length: 8 }, () => test('import asyncio\nawait asyncio.sleep(6)\nreturn True')),
  ]);
}

async function benchPythonCall(product: BenchProduct): Promise<Measurement> {
  const gate = `${product.url}/api/v1${await addContactAgent(product, 'python')}`;
  const load = { key: product.key, connections: 1 };
  await acceptedPerSecond(gate, { ...load, seconds: 1 });
  const ours = 1000 / (await acceptedPerSecond(gate, { ...load, seconds: SECONDS }));
  const work = 'HTTP gate, one Python check, stored durably, one call at a time';
  return { work, baseline: 'starting python3', ours, theirs: await timePythonProcess(), unit: 'ms', target: 10 };
}

/** Opening an editor warms its language. The pause stands for the time that an owner takes to reach Test. */
async function benchFirstTest({ api }: BenchProduct, language: keyof typeof CONTACT_CHECK): Promise<Measurement> {
  const input = {
    agent_name: 'tested',
    goal_key: 'contact',
    language,
    code: CONTACT_CHECK[language],
    sample_value: 'a@example.com',
  };
  const test = async (): Promise<void> => requireMet(await api.post('/test-goal-evaluator', input));
  await api.post('/sandbox/warm', { language });
  await setTimeout(2000);
  const start = performance.now();
  await test();
  const ours = performance.now() - start;
  return {
    work: `First Test in ${language}`,
    baseline: 'the next hundred',
    ours,
    theirs: await medianMs(100, test),
    unit: 'ms',
  };
}

export async function benchGate(): Promise<Measurement[]> {
  const product = await startBenchProduct();
  try {
    await product.api.post('/agents', { name: 'tested' });
    await product.api.put('/agents/tested/purpose', { success_criteria: [{ key: 'contact' }] });
    await fetch(`${product.url}/sign-in`);
    return [
      await benchFirstTest(product, 'javascript'),
      memoryRow(product, 'Memory of an idle server that has not run Python', 300),
      await benchFirstTest(product, 'python'),
      ...(await benchRates(product)),
      await benchPythonCall(product),
      await fillPools(product).then(() =>
        memoryRow(product, 'Memory after those loads, with 32 JavaScript and 8 Python checks at once', 2000),
      ),
      await setTimeout(45_000).then(() => memoryRow(product, 'The same, 45 s later', 2000)),
    ];
  } finally {
    await product.stop();
  }
}
