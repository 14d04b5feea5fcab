import type { ReactNode } from 'react';
import type { ShownGoal } from '@/lib/goal-loop/goal';

export function GoalContract({ goal }: { goal: ShownGoal }): ReactNode {
  const terms: [name: string, text: string | null | undefined, isCode?: boolean][] = [
    ['Objective', goal.objective],
    ['Rubric', goal.rubric],
    ['Must pass', goal.verification_commands.map((command) => `$ ${command}`).join('\n'), true],
    ['Promise', goal.completion_promise, true],
    ['From campaign', goal.campaign?.campaign_id, true],
    ['Next action', goal.campaign?.next_action, true],
  ];
  return (
    <dl className="flex flex-col gap-3 p-4">
      {terms
        .filter(([, text]) => text)
        .map(([name, text, isCode]) => (
          <div key={name}>
            <dt className="font-medium text-muted text-xs">{name}</dt>
            <dd dir="auto" className="wrap-anywhere mt-0.5 whitespace-pre-wrap">
              {isCode ? <code className="text-xs">{text}</code> : text}
            </dd>
          </div>
        ))}
    </dl>
  );
}
