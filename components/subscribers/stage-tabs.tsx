import type { ReactNode } from 'react';
import { useOperation } from '@/components/api/use-operation';
import { useAgentName } from '@/components/shell/use-agent-name';
import { Tabs } from '@/components/ui/tabs';
import { ownValue } from '@/lib/common/json';
import { COMPLETED, type Stage } from '@/lib/purpose/purpose';
import { stageLabel } from './stage-label';
import { type SubscriberFilter, subscribersPath } from './subscriber-filter';

export function StageTabs({ stages, filter }: { stages: Stage[]; filter: SubscriberFilter }): ReactNode {
  const agent = useAgentName();
  const counts = useOperation('count_subscribers', { agent }, { live: ['subscribers', 'purpose'] }).data;
  const places = [
    { stage: undefined, label: 'All' },
    ...stages.map((stage) => ({ stage: stage.key, label: stageLabel(stage) })),
    { stage: COMPLETED, label: 'Completed' },
  ];
  return (
    <Tabs
      label="Stage"
      tabs={places.map(({ stage, label }) => ({
        label,
        href: subscribersPath(agent, { ...filter, stage }),
        current: stage === filter.stage,
        count: counts && (stage ? (ownValue(counts.by_stage, stage) ?? 0) : counts.total),
      }))}
    />
  );
}
