import type { ReactNode } from 'react';
import { Button } from '@/components/ui/button';
import { Dialog } from '@/components/ui/dialog';
import { formatCount } from '@/components/ui/format-count';

type Props = { count: number; stages: string[]; onClose: () => void; onConfirm: () => void };

export function MovePeopleDialog({ count, stages, onClose, onConfirm }: Props): ReactNode {
  const people = formatCount(count, 'subscriber');
  const names = new Intl.ListFormat('en').format(stages.map((label) => `“${label}”`));
  return (
    <Dialog
      title={`Saving moves ${people}`}
      description={`They are now in ${names}, which this version removes or gives a new key. Each goes to the first stage that they have not passed, and keeps their history.`}
      onClose={onClose}
      footer={
        <>
          <Button onClick={onClose}>Cancel</Button>
          <Button variant="primary" onClick={onConfirm}>
            Save and move them
          </Button>
        </>
      }
    />
  );
}
