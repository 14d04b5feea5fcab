import { afterAll, beforeEach, expect, test } from 'vitest';
import { openTestStore } from '@/test/open-test-store';
import { deleteEmptyLanes, readPayloads } from './graphile-internals';

const store = await openTestStore({});
const { pool } = store;
afterAll(store.close);
beforeEach(() => pool.query('truncate graphile_worker._private_jobs, graphile_worker._private_job_queues'));

const add = (name, client = pool) =>
  client.query(`select graphile_worker.add_job('test', to_json($1::text), queue_name := $1, job_key := $1)`, [name]);
const column = async (text) => (await pool.query({ text, rowMode: 'array' })).rows.flat();
const lanes = () => column('select queue_name from graphile_worker._private_job_queues order by 1');

test('its tables are of the version that this was written for', async () => {
  expect(await column('select max(id) from graphile_worker.migrations')).toEqual([19]);
});

test('payloads are read, but not of a job that was replaced while it runs', async () => {
  await add('replaced');
  await pool.query("update graphile_worker._private_jobs set locked_by = 'holder', locked_at = now()");
  await add('replaced');
  await add('other');
  expect((await readPayloads(store)).map(({ payload }) => payload)).toEqual(['replaced', 'other']);
});

test('lanes go once they are empty, but not from under a job that is being added', async () => {
  for (const name of ['busy', 'empty', 'refilled']) await add(name);
  await pool.query("select graphile_worker.remove_job('empty'), graphile_worker.remove_job('refilled')");
  const adding = await pool.connect();
  await adding.query('begin');
  await add('refilled', adding);
  await expect(deleteEmptyLanes(pool)).rejects.toThrow('lock timeout');
  await adding.query('commit').finally(() => adding.release());
  await deleteEmptyLanes(pool);
  expect(await lanes()).toEqual(['busy', 'refilled']);
});

test('jobs can be added after the ids of tasks and lanes have run out', async () => {
  for (const table of ['_private_tasks', '_private_job_queues']) {
    await pool.query(`alter table graphile_worker.${table} alter id restart with 2147483647`);
  }
  for (const name of ['first', 'second']) await add(name);
  expect(await lanes()).toEqual(['first', 'second']);
});
