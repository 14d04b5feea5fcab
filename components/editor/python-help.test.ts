import { expect, test } from 'vitest';
import { completePython, explainPython, hintPythonCall } from './python-help';

const count = { key: 'count', label: 'Head count', type: 'number' };
const scope = { kind: 'check', goal: count, checklist: [count, { key: 'two-words', type: 'text' }] };

/** The code as it reads after each completion is accepted. */
const accepted = (code) =>
  completePython(code, code.length, scope).map(
    ({ name, text = name, start = code.length }) => code.slice(0, start) + text,
  );

test.each([
  ['return ', 'return goal'],
  ['goal.ca', 'goal.candidate_value'],
  ['if goal["', 'if goal["stage_context'],
  ['goal.goals.', 'goal.goals["two-words"]'],
  [`goal['goals'].get('count').get('`, `goal['goals'].get('count').get('status`],
  ['await ctx.tools.', 'await ctx.tools.get_user_memory'],
  ['others = goal.goals\nothers["two-', 'others = goal.goals\nothers["two-words'],
  ['m = await ctx.tools.get_user_memory()\nm.', 'm = await ctx.tools.get_user_memory()\nm["data"]'],
  ['r = await fetch(url)\nr.', 'r = await fetch(url)\nr.json'],
])('%j can become %j', (code, expected) => {
  expect(accepted(code)).toContain(expected);
});

test.each(['other.', 'other.goal.', '"text".', 'goal.key.'])('%j has no completions', (code) => {
  expect(accepted(code)).toEqual([]);
});

test.each([
  ['goal.candi|date_value', 'candidate_value: float | None'],
  ['goal["goals"]["count"]["sta|tus"]', 'status: "met" | "partial" | "unmet" | "unchecked"'],
  ['await ctx.tools.calc|ulate()', 'await calculate(expression) -> {result, error}'],
  [
    'await fet|ch(url)',
    'await fetch(url, method=None, headers=None, body=None) -> {ok, status, url, headers, json, text}',
  ],
  ['other.go|al', undefined],
])('hover on %s', (marked, signature) => {
  expect(explainPython(marked.replace('|', ''), marked.indexOf('|'), scope)?.signature).toBe(signature);
});

test.each([
  ['await fetch(', 'url'],
  ['await fetch(quote("a, (b"), ', 'method=None'],
  ['await fetch(\n  url,  # a, b\n  headers={"a": "1", "b": ', 'headers=None'],
  ['tools = ctx.tools\nawait tools.query_knowledge_graph(object="', 'object=None'],
  ['await ctx.audit("paid", [1, 2], ', undefined],
  ['await fetch(url)', undefined],
  ['await fetch(quote(', undefined],
  ['goal.key(', undefined],
])('the parameter hinted after %j is %s', (code, parameter) => {
  const hint = hintPythonCall(code, code.length, scope);
  expect(hint?.parameters[hint.active]?.signature).toBe(parameter);
});
