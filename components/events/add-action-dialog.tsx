import { type ReactNode, useState } from 'react';
import { uniqueKey } from '@/components/purpose/draft/keys';
import { FormDialog } from '@/components/ui/form-dialog';
import { SegmentedControl } from '@/components/ui/segmented-control';
import { templatesFor } from '@/lib/contract/templates';
import type { Action, Trigger } from '@/lib/events/action';
import type { Channel } from '@/lib/events/catalogue';
import type { Purpose } from '@/lib/purpose/purpose';
import { useStartGoalCheck } from './goal-check-starter';
import { TriggerFields } from './trigger-fields';

const FIRST_TRIGGERS: Record<Channel, Trigger> = {
  goals: { event: 'goal_met' },
  conversation: { event: 'conversation_started' },
};

const TYPES = [
  { value: 'webhook', label: 'Send a webhook' },
  { value: 'code', label: 'Run code' },
] as const;

type Props = {
  channel: Channel;
  purpose: Purpose;
  takenKeys: string[];
  onAdd: (action: Action) => void;
  onClose: () => void;
};

export function AddActionDialog({ channel, purpose, takenKeys, onAdd, onClose }: Props): ReactNode {
  const [trigger, setTrigger] = useState(FIRST_TRIGGERS[channel]);
  const [type, setType] = useState<Action['type']>('webhook');
  const [isGoalCheck, setIsGoalCheck] = useState(false);
  const startGoalCheck = useStartGoalCheck();

  function add(): void {
    const { event, stage, goal } = trigger;
    const key = uniqueKey(
      `on_${event}`,
      takenKeys.map((taken) => ({ key: taken })),
    );
    const common = { key, ...trigger, enabled: true };
    const code = templatesFor({ kind: 'action', event })[0]?.code.javascript ?? '';
    if (isGoalCheck && goal) startGoalCheck({ stage, goal });
    else onAdd(type === 'webhook' ? { ...common, type, url: '' } : { ...common, type, code, language: 'javascript' });
  }

  return (
    <FormDialog title="Add an action" submitLabel="Continue" onSubmit={add} onClose={onClose}>
      <TriggerFields
        purpose={purpose}
        value={trigger}
        onChange={setTrigger}
        goalCheck={{ isChosen: isGoalCheck, onChange: setIsGoalCheck }}
      />
      {!isGoalCheck && <SegmentedControl label="What to do" options={TYPES} value={type} onChange={setType} />}
    </FormDialog>
  );
}
