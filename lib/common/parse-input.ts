import { z } from 'zod';
import { describeLimit } from './describe-limit';
import { Refusal } from './errors';
import { truncate } from './text';

const MAX_PROBLEMS_SHOWN = 5;

function describeIssue(issue: z.core.$ZodIssue): string {
  const field = (...more: string[]): string => truncate(z.core.toDotPath([...issue.path, ...more]), 200);
  if (issue.code === 'unrecognized_keys') {
    return issue.keys
      .slice(0, MAX_PROBLEMS_SHOWN)
      .map((key) => `${field(key)}: unknown field`)
      .join('; ');
  }
  const isMissing = issue.input === undefined && ['invalid_type', 'invalid_union', 'custom'].includes(issue.code);
  const problem = isMissing ? 'is required' : issue.message;
  return issue.path.length > 0 ? `${field()}: ${problem}` : problem;
}

/** Parses input from outside, or refuses it with a message that names each field at fault. */
export function parseInput<Schema extends z.ZodType>(schema: Schema, input: unknown): z.output<Schema> {
  const parsed = schema.safeParse(input);
  if (parsed.success) return parsed.data;
  // Asking for the input in issues turns off zod's fast path, so only a failed parse does.
  const issues = schema.safeParse(input, { reportInput: true, error: describeLimit }).error?.issues ?? [];
  throw new Refusal('invalid_input', issues.slice(0, MAX_PROBLEMS_SHOWN).map(describeIssue).join('; '));
}
