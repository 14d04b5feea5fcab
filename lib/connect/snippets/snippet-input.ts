import type { Scalar } from '@/lib/common/schemas';
import type { Goal } from '@/lib/purpose/purpose';

export interface SnippetInput {
  /** Where Goalkeeper is reached. */
  origin: string;
  agent: string;
  /** The first checklist, which is where a new subscriber is. */
  goals: Goal[];
}

export function agentUrl({ origin, agent }: SnippetInput): string {
  return `${origin}/api/v1/agents/${encodeURIComponent(agent)}`;
}

function exampleValue({ type, options }: Goal): Scalar {
  return { text: 'example', enum: options[0] ?? '', number: 1, boolean: true }[type];
}

export function exampleValues({ goals }: SnippetInput): Record<string, Scalar> {
  return Object.fromEntries(goals.map((goal) => [goal.key, exampleValue(goal)]));
}
