'use client';

import { useMutation } from '@tanstack/react-query';
import type { ComponentProps, ReactNode } from 'react';
import { Button } from './button';
import { Dialog } from './dialog';
import { Notice } from './notice';

export type FormDialogProps = Omit<ComponentProps<typeof Dialog>, 'footer' | 'onSubmit'> & {
  submitLabel: string;
  danger?: boolean;
  disabled?: boolean;
  /** The dialog closes when this succeeds. If it fails, the dialog shows why and keeps what was typed. */
  onSubmit: (form: FormData) => unknown;
};

export function FormDialog({ open = true, ...props }: FormDialogProps): ReactNode {
  return open && <OpenFormDialog {...props} />;
}

function OpenFormDialog({ submitLabel, danger, disabled, onSubmit, children, ...dialog }: FormDialogProps): ReactNode {
  // No cache time, because a form may hold a password.
  const submit = useMutation({ mutationFn: async (form: FormData) => onSubmit(form), gcTime: 0 });
  return (
    <Dialog
      {...dialog}
      onSubmit={(form) => submit.mutate(form, { onSuccess: () => dialog.onClose() })}
      footer={
        <>
          <Button onClick={dialog.onClose}>Cancel</Button>
          <Button type="submit" variant={danger ? 'danger' : 'primary'} disabled={disabled} loading={submit.isPending}>
            {submitLabel}
          </Button>
        </>
      }
    >
      {(children || submit.error) && (
        <>
          {children}
          {submit.error && <Notice tone="danger">{submit.error.message}</Notice>}
        </>
      )}
    </Dialog>
  );
}
