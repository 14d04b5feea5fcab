import { afterAll, expect, test } from 'vitest';
import { openTestStore } from '@/test/open-test-store';
import { addStatement, JOBS, LANES } from './job-statements';
import { deleteEmptyLanes, freeLapsedLeases, renewLeases } from './leases';

const store = await openTestStore({});
const { pool } = store;
afterAll(store.close);

const add = (name) => addStatement({ kind: 'test', key: name, lane: name, runAt: 0, failures: 0, payload: name }, 0);
const count = async (from) => (await pool.query(`select count(*) from ${from}`)).rows[0].count;

test('a lapsed lease frees its job and lane, a renewed one does not, and lanes go once they are empty', async () => {
  await store.commit([add('kept'), add('lapsed'), add('replaced')]);
  const taken = "set locked_by = 'holder', locked_at = now() - interval '1 minute'";
  await pool.query(`update ${JOBS} ${taken}; update ${LANES} ${taken}`);
  await store.commit([add('replaced')]);
  expect(await renewLeases(pool, 'another', ['1'])).toEqual([]);
  expect(await renewLeases(pool, 'holder', ['1'])).toEqual(['1']);

  await freeLapsedLeases(pool);
  expect([await count(JOBS), await count(`${JOBS} where is_available`)]).toEqual([3, 2]);
  await pool.query(`delete from ${JOBS} where id = 2`);
  await deleteEmptyLanes(pool);
  expect([await count(LANES), await count(`${LANES} where is_available`)]).toEqual([2, 1]);
});

test('jobs can be added after the ids of lanes have run out', async () => {
  await pool.query(`alter table ${LANES} alter id restart with 2147483647`);
  const before = await count(JOBS);
  await store.commit([add('last'), add('kept')]);
  expect(await count(JOBS)).toBe(before + 2);
});
