import { Check, ChevronRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { Checklist } from '@/components/progress/checklist';
import { Badge } from '@/components/ui/badge';
import { Section } from '@/components/ui/section';
import { FLAT_STAGE } from '@/lib/purpose/purpose';
import type { SubscriberDetail } from './subscriber-detail';

const MAX_STAGES_ALL_OPEN = 4;

export function StageChecklists({ subscriber }: { subscriber: SubscriberDetail }): ReactNode {
  const { stage, stages, goals, completed } = subscriber;
  return (
    <Section flush title="Checklist">
      {stage === FLAT_STAGE ? (
        <Checklist goals={goals} />
      ) : (
        <div className="divide-y">
          {stages.map(({ key, label, passed, goals: stageGoals }, index) => (
            <details
              key={key}
              aria-label={label}
              open={key === stage || stages.length <= MAX_STAGES_ALL_OPEN}
              className="group/stage"
            >
              <summary className="flex h-9 list-none items-center gap-2 bg-canvas px-4 font-medium text-xs -outline-offset-2 group-open/stage:border-b">
                <ChevronRight className="-ml-0.5 size-3.5 text-faint transition-transform group-open/stage:rotate-90" />
                <span className="text-faint tabular-nums">{index + 1}</span>
                <span className="flex-1 truncate">{label}</span>
                {passed && (
                  <Badge tone="success" icon={Check}>
                    Passed
                  </Badge>
                )}
                {key === stage && !completed && <Badge tone="accent">Current stage</Badge>}
              </summary>
              <Checklist goals={stageGoals} />
            </details>
          ))}
        </div>
      )}
    </Section>
  );
}
