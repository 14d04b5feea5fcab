import { Circle, CircleCheck, CircleDot } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Session } from './session';

const MARKS = {
  done: <CircleCheck className="mt-0.5 text-success" />,
  current: <CircleDot className="mt-0.5 text-accent-ink" />,
  waiting: <Circle className="mt-0.5 text-faint" />,
};

export function MissionPlan({ mission }: { mission: NonNullable<Session['mission']> }): ReactNode {
  const { steps } = mission;
  const ending = steps.every(({ status }) => status === 'done') ? 'current' : 'waiting';
  const whole = {
    objective: 'Check the whole',
    rubric: '',
    status: mission.status === 'complete' ? 'done' : ending,
  } as const;
  return (
    <div className="flex flex-col gap-2 p-4">
      <h3 className="font-medium text-muted text-xs">Plan</h3>
      {steps.length === 0 && <p className="text-muted">Not made yet.</p>}
      <ol className="flex flex-col gap-2">
        {(steps.length > 0 ? [...steps, whole] : []).map(({ objective, rubric, status }, index) => (
          <li key={index} className="flex gap-2">
            {MARKS[status]}
            <div dir="auto" className="wrap-anywhere min-w-0">
              {index + 1}. {objective} <span className="sr-only">({status})</span>
              {status === 'current' && <p className="whitespace-pre-wrap text-muted text-xs">{rubric}</p>}
            </div>
          </li>
        ))}
      </ol>
    </div>
  );
}
