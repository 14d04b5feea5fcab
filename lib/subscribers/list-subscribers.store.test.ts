import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { checked, stagesWith } from '@/test/checks';
import { productForFile } from '@/test/product-for-file';

// Small enough that most lists below run out of it, and most pages are short.
vi.mock('./scan-budget', () => ({ SCAN_BUDGET: 5 }));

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
        .filter(({ id }) => id.toLowerCase()[match === 'anywhere' ? 'includes' : 'startsWith'](search.toLowerCase()))
        .filter((person) => !stage || stage === (person.completed ? '_completed' : person.stage))
        .filter((person) => !status || status === person.stages[0].goals.a.status)
        .filter((person) => !figure || person.wasCaught);
      expect(listed.sort()).toEqual(expected.map(({ id }) => id).sort());
    }),
    { numRuns: 50 },
  );
});

test('a request stops at its budget, and its cursor leads on to a match far down the list', async () => {
  const agent = await createAgent({ success_criteria: [{ key: 'a' }] });
  for (const id of ['ΚΩΣΤΑΣ', ...'abcdefg']) await agent.remember(id, {});
  const search = (query) => call('GET', `${agent.base}/subscribers?search=${encodeURIComponent('ΩΣ')}&${query}`);
  const { items, next_cursor } = (await search('match=anywhere')).body;
  expect(items).toEqual([]);
  expect((await search(`match=anywhere&cursor=${next_cursor}`)).body).toMatchObject({
    items: [{ id: 'ΚΩΣΤΑΣ' }],
    next_cursor: null,
  });
  for (const query of [`match=start&cursor=${next_cursor}`, 'match=start&cursor=name:a', 'status=met'])
    expect((await search(query)).status).toBe(400);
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

test('the CSV has everyone who matches, past short and empty pages', async () => {
  const agent = await createAgent({ success_criteria: [{ key: 'a' }] });
  for (let index = 0; index < 23; index++) await agent.remember(`${index}-`, {});
  const { body } = await call('GET', `${agent.base}/progress.csv?search=1-&match=anywhere`);
  expect(body.match(/^\d+-/gm)).toEqual(['21-', '11-', '1-']);
});
