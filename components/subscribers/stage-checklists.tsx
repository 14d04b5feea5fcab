import { Check, ChevronRight } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Checklist } from '@/components/progress/checklist';
import { Badge } from '@/components/ui/badge';
import { Section } from '@/components/ui/section';
import { FLAT_STAGE } from '@/lib/purpose/purpose';
import type { SubscriberDetail } from './subscriber-detail';

const MAX_STAGES_ALL_OPEN = 4;

type StageProps = { stage: SubscriberDetail['stages'][number]; index: number; isCurrent: boolean; startsOpen: boolean };

/** A closed stage draws no goals, since there can be 5,000 in all. */
function StageChecklist({ stage: { label, passed, goals }, index, isCurrent, startsOpen }: StageProps): ReactNode {
  const [wasOpened, setWasOpened] = useState(false);
  return (
    <details aria-label={label} open={startsOpen} onToggle={() => setWasOpened(true)} className="group/stage">
      <summary className="flex h-9 list-none items-center gap-2 bg-canvas px-4 font-medium text-xs -outline-offset-2 group-open/stage:border-b">
        <ChevronRight className="-ml-0.5 size-3.5 text-faint transition-transform group-open/stage:rotate-90" />
        <span className="text-faint tabular-nums">{index + 1}</span>
        <span className="flex-1 truncate">{label}</span>
        {passed && (
          <Badge tone="success" icon={Check}>
            Passed
          </Badge>
        )}
        {isCurrent && <Badge tone="accent">Current stage</Badge>}
      </summary>
      {(startsOpen || wasOpened) && <Checklist goals={goals} />}
    </details>
  );
}

export function StageChecklists({ subscriber }: { subscriber: SubscriberDetail }): ReactNode {
  const { stage: current, stages, goals, completed } = subscriber;
  return (
    <Section flush title="Checklist">
      {current === FLAT_STAGE ? (
        <Checklist goals={goals} />
      ) : (
        <div className="divide-y">
          {stages.map((stage, index) => (
            <StageChecklist
              key={stage.key}
              stage={stage}
              index={index}
              isCurrent={stage.key === current && !completed}
              startsOpen={stage.key === current || stages.length <= MAX_STAGES_ALL_OPEN}
            />
          ))}
        </div>
      )}
    </Section>
  );
}
