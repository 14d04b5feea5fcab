import type { ReactNode } from 'react';
import { FormDialog, type FormDialogProps } from './form-dialog';

type Props = Omit<FormDialogProps, 'submitLabel' | 'onSubmit'> & { confirmLabel: string; onConfirm: () => unknown };

/** Asks before something that cannot be undone. */
export function ConfirmDialog({ confirmLabel, onConfirm, danger = true, ...props }: Props): ReactNode {
  return <FormDialog {...props} danger={danger} submitLabel={confirmLabel} onSubmit={() => onConfirm()} />;
}
