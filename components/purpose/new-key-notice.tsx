import type { ReactNode } from 'react';
import { Button } from '@/components/ui/button';
import { Notice } from '@/components/ui/notice';

const CONSEQUENCES = {
  goal: 'Its verdicts, figures and recorded runs start afresh. Event actions and checks that name the old key need the new one. Saved cases follow, if its label or its check stays the same.',
  stage:
    'Subscribers who are in it move, and its goals’ verdicts, figures and recorded runs start afresh. Event actions that name the old key need the new one. Saved cases follow.',
};

type Props = { kind: keyof typeof CONSEQUENCES; onUndo: () => void };

export function NewKeyNotice({ kind, onUndo }: Props): ReactNode {
  return (
    <Notice
      tone="warning"
      title={`With a new key, this counts as a new ${kind}`}
      className="col-span-full"
      actions={
        <Button size="sm" onClick={onUndo}>
          Keep the old key
        </Button>
      }
    >
      {CONSEQUENCES[kind]}
    </Notice>
  );
}
