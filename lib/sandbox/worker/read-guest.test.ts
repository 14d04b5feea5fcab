import { expect, test } from 'vitest';
import { readOutcome, readRequest } from './read-guest';

const DEEP = `${'['.repeat(5000)}${']'.repeat(5000)}`;

test.each([
  'not JSON',
  'null',
  '{"kind":"shell"}',
  '{"kind":"sleep","ms":"1"}',
  '{"kind":"tool","name":"a"}',
  '{"kind":"fetch","url":"a","method":"GET","headers":{"a":1},"body":null}',
  `{"kind":"audit","event":"a","data":${DEEP}}`,
])('refuses malformed request %#', (text) => {
  expect(readRequest(text)).toMatchObject({ error: { kind: 'exception' } });
});

test('drops the fields that a request should not have', () => {
  expect(readRequest('{"kind":"tool","name":"a","input":null,"agentId":"other"}')).toEqual({
    request: { kind: 'tool', name: 'a', input: null },
  });
});

test('code cannot blame the sandbox, or make up a line', () => {
  expect(readOutcome({ error: { kind: 'unavailable', message: 'a' } }).error.kind).toBe('exception');
  expect(readOutcome({ error: { kind: 'syntax', message: 'a'.repeat(9000), line: -1 } })).toEqual({
    error: { kind: 'syntax', message: 'a'.repeat(2000) },
  });
});

test('refuses a value too deep for the server to walk', () => {
  expect(readOutcome({ returned: JSON.parse(DEEP) })).toMatchObject({ error: { kind: 'limit' } });
});
