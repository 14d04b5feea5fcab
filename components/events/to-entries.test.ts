import { expect, test } from 'vitest';
import { toEntries } from './to-entries';

const at = (url) => ({ key: 'hook', event: 'goal_met', enabled: true, type: 'webhook', url });

test.each([
  ['no edit', 'a', undefined, ['a', false, false]],
  ['an edit', 'a', { base: at('a'), action: at('mine') }, ['mine', true, false]],
  ['a new action', undefined, { action: at('mine') }, ['mine', true, false]],
  ['an edit of what has changed', 'theirs', { base: at('a'), action: at('mine') }, ['mine', true, true]],
  ['an edit of what was deleted', undefined, { base: at('a'), action: at('mine') }, ['mine', true, true]],
  ['a new action whose key was taken', 'theirs', { action: at('mine') }, ['mine', true, true]],
  ['an edit that was saved elsewhere', 'mine', { base: at('a'), action: at('mine') }, ['mine', false, false]],
])('%s', (_, saved, draft, expected) => {
  const entries = toEntries(saved ? [at(saved)] : [], draft ? [{ id: 'hook', ...draft }] : []);
  expect(entries.map(({ action, isUnsaved, isInConflict }) => [action.url, isUnsaved, isInConflict])).toEqual([
    expected,
  ]);
});
