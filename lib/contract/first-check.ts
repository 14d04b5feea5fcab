import type { TypedValue } from './code-scope';
import type { Template } from './template';

/** The smallest sound check for a goal of this type: a `false` must not pass for a yes. */
export function firstCheck(goal: TypedValue | undefined): Template {
  const type = goal?.type ?? 'text';
  const [javascript, python, note] =
    type === 'boolean'
      ? ['value !== true', 'value is not True', 'Ask for a clear yes.']
      : ['value === undefined', 'value is None', 'Ask for this first.'];
  return {
    name: 'Start simple',
    description: 'Reads the claimed value and returns a verdict.',
    sample: { value: { text: 'example', enum: goal?.options?.[0] ?? '', number: '1', boolean: 'true' }[type] },
    code: {
      javascript: `// This only reads the claim. Add the proof that it is true, or pick a template.
const value = goal.candidate_value;
if (${javascript}) {
  return { status: 'unmet', note: '${note}' };
}
return { status: 'met', value };
`,
      python: `# This only reads the claim. Add the proof that it is true, or pick a template.
value = goal.candidate_value
if ${python}:
    return {"status": "unmet", "note": "${note}"}
return {"status": "met", "value": value}
`,
    },
  };
}
