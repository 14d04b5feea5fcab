import { once } from 'node:events';
import { pino } from 'pino';
import { afterAll, afterEach, beforeEach, expect, test } from 'vitest';
import { guard } from '@/db/write';
import { HOUR, SECOND } from '@/lib/common/time';
import { openTestStore } from '@/test/open-test-store';
import { scratchFolder } from '@/test/scratch-folder';
import { defineJob, handleJob } from './job';
import { openQueue } from './open-queue';
import { readBacklog, readJobs } from './read-jobs';
import { JOBS_CHANGED } from './table-queue';

const job = defineJob('test');
const store = await openTestStore({ dataDir: scratchFolder() });
let queue, now, ran;

async function start(run = async () => {}) {
  queue = await openQueue(store, { now: () => now });
  const handler = handleJob(job, (_context, name, signal) => ran.push(name) && run(name, signal));
  await queue.start({ log: pino({ level: 'silent' }) }, [handler]);
}
const add = (...jobs) => store.commit(jobs.flatMap(([name, options]) => queue.add(job, name, options)));
const stored = () => readJobs(store);

function skip(ms) {
  now += ms;
  return store.commit([JOBS_CHANGED]);
}

beforeEach(() => {
  [now, ran] = [0, []];
});
afterEach(async () => {
  await expect.poll(stored).toEqual([]);
  await queue.stop();
});
afterAll(() => store.close());

test('runs a job when it is due, and only the last of a key', async () => {
  await start();
  await add(['replaced', { key: 'k', runAt: HOUR }], ['later', { key: 'k', runAt: HOUR }], ['now']);
  await expect.poll(() => ran).toEqual(['now']);
  await skip(HOUR);
  await expect.poll(() => ran).toEqual(['now', 'later']);
});

test('takes any text as a payload, and long keys and lanes', async () => {
  await start();
  const [text, name] = ['a\0\ud800', 'long'.repeat(200)];
  await add([text, { key: name, lane: name, runAt: HOUR }]);
  expect(await readBacklog(store, HOUR)).toEqual({ count: 1, oldest: HOUR });
  await skip(HOUR);
  await expect.poll(() => ran).toEqual([text]);
});

test('queues nothing from a commit that fails', async () => {
  await start();
  const failing = guard(store.db.delete(store.tables.agents));
  await expect(store.commit([...queue.add(job, 'lost', { runAt: HOUR }), failing])).rejects.toThrow();
  expect(await stored()).toEqual([]);
});

test('runs one job of a lane at a time, and others beside it', async () => {
  const finish = {};
  await start((name) => new Promise((resolve) => Object.assign(finish, { [name]: resolve })));
  await add(['first', { lane: 'l', runAt: -3 }], ['second', { lane: 'l', runAt: -2 }], ['beside']);
  await expect.poll(() => ran).toEqual(['first', 'beside']);
  finish.first();
  await expect.poll(() => ran).toEqual(['first', 'beside', 'second']);
  finish.second();
  finish.beside();
});

test('a job that is added again while it runs, runs again afterwards', async () => {
  const options = { key: 'k', lane: 'l' };
  await start(async (count) => count < 20 && add([count + 1, options]));
  await add([1, options]);
  await expect.poll(() => ran).toEqual(Array.from({ length: 20 }, (_, index) => index + 1));
});

test('tries a failing job again, later each time', async () => {
  await start(async () => now < HOUR && Promise.reject(new Error('down')));
  await add(['failing']);
  await expect.poll(stored).toMatchObject([{ failures: 1, runAt: SECOND }]);
  await skip(SECOND);
  await expect.poll(stored).toMatchObject([{ failures: 2, runAt: 3 * SECOND }]);
  await skip(HOUR);
});

test('runs a job again that a stop cut short', async () => {
  await start((_name, signal) => once(signal, 'abort').then(() => signal.throwIfAborted()));
  await add(['long']);
  await expect.poll(() => ran).toEqual(['long']);
  await queue.stop();
  await start();
  await expect.poll(() => ran).toEqual(['long', 'long']);
});
