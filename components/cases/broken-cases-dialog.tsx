import { CircleX } from 'lucide-react';
import type { ReactNode } from 'react';
import { ConfirmDialog } from '@/components/ui/confirm-dialog';

type Props = { lines: string[]; onConfirm: () => unknown; onClose: () => void };

export function BrokenCasesDialog({ lines, ...dialog }: Props): ReactNode {
  return (
    <ConfirmDialog
      {...dialog}
      size="md"
      title="This change breaks saved cases"
      description="They pass now and would fail. Nothing is saved yet, and your edits are still in the editor."
      confirmLabel="Save anyway"
    >
      <ul className="flex flex-col gap-2">
        {lines.map((line, index) => (
          <li key={index} className="wrap-anywhere flex gap-2">
            <CircleX className="mt-0.5 text-danger" /> {line}
          </li>
        ))}
      </ul>
    </ConfirmDialog>
  );
}
