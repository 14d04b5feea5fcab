import { once } from 'node:events';
import { pino } from 'pino';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { openSqlite } from '@/db/sqlite/open-sqlite';
import { createStore } from '@/db/store';
import { HOUR, SECOND } from '@/lib/common/time';
import { defineJob, handleJob } from './job';
import { createTableQueue, JOBS_CHANGED } from './table-queue';

const job = defineJob('test');
let store, queue, now, ran;

async function start(run = async () => {}) {
  queue = createTableQueue(store, { now: () => now });
  const handler = handleJob(job, (_context, name, signal) => ran.push(name) && run(name, signal));
  await queue.start({ log: pino({ level: 'silent' }) }, [handler]);
}
const add = (...jobs) => store.commit(jobs.flatMap(([name, options]) => queue.add(job, name, options)));
const stored = () => store.db.select().from(store.tables.jobs);

function skip(ms) {
  now += ms;
  return store.commit([JOBS_CHANGED]);
}

beforeEach(() => {
  [store, now, ran] = [createStore(openSqlite(':memory:')), 0, []];
});
afterEach(() => queue.stop());

test('runs a job when it is due, and only the last of a key', async () => {
  await start();
  await add(['replaced', { key: 'k', runAt: HOUR }], ['later', { key: 'k', runAt: HOUR }], ['now']);
  await expect.poll(() => ran).toEqual(['now']);
  await skip(HOUR);
  await expect.poll(stored).toEqual([]);
  expect(ran).toEqual(['now', 'later']);
});

test('runs one job of a lane at a time, and others beside it', async () => {
  const finish = {};
  await start((name) => new Promise((resolve) => Object.assign(finish, { [name]: resolve })));
  await add(['first', { lane: 'l' }], ['second', { lane: 'l' }], ['beside']);
  await expect.poll(() => ran).toEqual(['first', 'beside']);
  finish.first();
  await expect.poll(() => ran).toEqual(['first', 'beside', 'second']);
  finish.second();
  finish.beside();
});

test('tries a failing job again, later each time', async () => {
  await start(() => Promise.reject(new Error('down')));
  await add(['failing']);
  await expect.poll(stored).toMatchObject([{ failures: 1, runAt: SECOND }]);
  await skip(SECOND);
  await expect.poll(stored).toMatchObject([{ failures: 2, runAt: 3 * SECOND }]);
});

test('runs a job again that a stop cut short', async () => {
  await start((_name, signal) => once(signal, 'abort').then(() => signal.throwIfAborted()));
  await add(['long']);
  await expect.poll(() => ran).toEqual(['long']);
  await queue.stop();
  await start();
  await expect.poll(stored).toEqual([]);
  expect(ran).toEqual(['long', 'long']);
});
