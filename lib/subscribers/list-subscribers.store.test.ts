import fc from 'fast-check';
import { expect, test } from 'vitest';
import { checked, stagesWith } from '@/test/checks';
import { productForFile } from '@/test/product-for-file';

const { createAgent, call, ok } = await productForFile();

test('every mix of filters pages through exactly those who match', async () => {
  const agent = await createAgent({ stages: stagesWith([checked('a', 'return goal.candidate_value')], 'one', 'two') });
  const stories = [[], ['unmet'], ['partial'], ['met'], ['unmet', 'met', 'unmet'], ['met', 'met']];
  const people = [];
  for (const [index, claims] of stories.entries()) {
    for (const id of ['ab', 'AB', 'b%', 'É_a'].map((start) => `${start}${index}`)) {
      await agent.remember(id, {});
      for (const a of claims) await agent.complete(id, { a });
      people.push({ ...(await ok('GET', agent.subscriber(id))), wasCaught: claims.some((a) => a !== 'met') });
    }
  }

  const filters = fc.record(
    {
      search: fc.constantFrom('a', 'Ab', '%', 'é_', '3', 'none'),
      match: fc.constantFrom('anywhere', 'start'),
      stage: fc.constantFrom('one', 'two', '_completed'),
      status: fc.constantFrom('met', 'partial', 'unmet', 'unchecked'),
      figure: fc.constant('caught'),
    },
    { requiredKeys: [] },
  );
  await fc.assert(
    fc.asyncProperty(filters, async (filter) => {
      const listed = [];
      for (let cursor = ''; cursor !== null; ) {
        const query = new URLSearchParams({ ...filter, goal: 'a', limit: 3, ...(cursor && { cursor }) });
        const page = await ok('GET', `${agent.base}/subscribers?${query}`);
        listed.push(...page.items.map(({ id }) => id));
        cursor = page.next_cursor;
      }
      const { search = '', match, stage, status, figure } = filter;
      const expected = people
        .filter(({ id }) => id.toLowerCase()[match === 'start' ? 'startsWith' : 'includes'](search.toLowerCase()))
        .filter((person) => !stage || stage === (person.completed ? '_completed' : person.stage))
        .filter((person) => !status || status === person.stages[0].goals.a.status)
        .filter((person) => !figure || person.wasCaught);
      expect(listed.sort()).toEqual(expected.map(({ id }) => id).sort());
    }),
    { numRuns: 100 },
  );
});

test('the CSV keeps formulas as text, and numbers as numbers', async () => {
  const agent = await createAgent({ success_criteria: [{ key: 'a' }, { key: 'n', type: 'number' }] });
  await agent.complete('=1+1', { a: '@cmd,"é"\n;=2', n: -5 });
  const { body, headers } = await call('GET', `${agent.base}/progress.csv`);
  expect(headers.get('content-disposition')).toContain('attachment');
  expect(body.replace(/\d{4}-\S+?Z/, 'TIME').split('\r\n')).toEqual([
    'subscriber_id,stage,completed,round,updated_at,a.status,a.source,a.value,a.note,n.status,n.source,n.value,n.note',
    `'=1+1,_flat,true,1,TIME,met,claim,"'@cmd,""é""\n;=2",,met,claim,-5,`,
    '',
  ]);
});

test('the CSV has everyone, past its first page', async () => {
  const agent = await createAgent({ success_criteria: [{ key: 'a' }] });
  for (let batch = 0; batch < 7; batch++)
    await Promise.all(Array.from({ length: 30 }, (_, index) => agent.complete(`${batch}-${index}`, { a: 'x' })));
  expect((await call('GET', `${agent.base}/progress.csv`)).body.trim().split('\r\n')).toHaveLength(211);
});
