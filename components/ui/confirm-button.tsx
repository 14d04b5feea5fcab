'use client';

import { type ReactNode, useState } from 'react';
import { Button } from './button';
import { ConfirmDialog } from './confirm-dialog';

type Props = { verb: string; subject: string; consequence: string; onConfirm: () => unknown };

/** A row's action that asks first, as in "Revoke staging?". */
export function ConfirmButton({ verb, subject, consequence, onConfirm }: Props): ReactNode {
  const [isAsking, setIsAsking] = useState(false);
  return (
    <>
      <Button size="sm" variant="ghost" aria-label={`${verb} ${subject}`} onClick={() => setIsAsking(true)}>
        {verb}
      </Button>
      <ConfirmDialog
        open={isAsking}
        title={`${verb} ${subject}?`}
        description={consequence}
        confirmLabel={verb}
        onConfirm={onConfirm}
        onClose={() => setIsAsking(false)}
      />
    </>
  );
}
