import { type Goal, goalTag, hasCheck, type Stage } from '@/lib/purpose/purpose';

const JSON_TYPES = { text: 'string', enum: 'string', number: 'number', boolean: 'boolean' } as const;

type ArgumentSchema = { type: (typeof JSON_TYPES)[Goal['type']]; description: string; enum?: string[] };

export type CompletionTool = {
  name: 'mark_goal_complete';
  description: string;
  input_schema: {
    type: 'object';
    properties: Record<string, ArgumentSchema>;
    required: string[];
    additionalProperties: false;
  };
};

function toArgument(goal: Goal, index: number): ArgumentSchema {
  const about = [`${goalTag(index)} ${goal.label}`, goal.description.trim()].filter(Boolean).join(': ');
  return {
    type: JSON_TYPES[goal.type],
    description: hasCheck(goal) ? `${about} (verified)` : about,
    ...(goal.type === 'enum' && { enum: goal.options }),
  };
}

/** The gate as a tool for a model, with one typed argument for each goal of a checklist. It never shows a check's code. */
export function completionTool({ criteria, min_optional }: Stage): CompletionTool {
  return {
    name: 'mark_goal_complete',
    description: [
      'Claim that the current goals are met, with a value for each. Give only values that are true: never guess one.',
      ...(min_optional > 0 ? [`At least ${min_optional} of the optional goals must be met too.`] : []),
      'The claim may be rejected, with what to put right. Do not say that the work is done until it is accepted.',
    ].join(' '),
    input_schema: {
      type: 'object',
      properties: Object.fromEntries(criteria.map((goal, index) => [goal.key, toArgument(goal, index)])),
      required: criteria.filter(({ required }) => required).map(({ key }) => key),
      additionalProperties: false,
    },
  };
}
