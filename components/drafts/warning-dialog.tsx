import { lazy, type ReactNode, Suspense } from 'react';
import { MovePeopleDialog } from './move-people-dialog';
import type { Consent, Warning } from './send-with-consent';

const BrokenCasesDialog = lazy(async () => ({
  default: (await import('@/components/cases/broken-cases-dialog')).BrokenCasesDialog,
}));

type Props = { warning: Warning; onClose: () => void; onConsent: (consent: Consent) => unknown };

export function WarningDialog({ warning, onClose, onConsent }: Props): ReactNode {
  if (warning.kind === 'moves people') {
    return <MovePeopleDialog {...warning} onClose={onClose} onConfirm={() => onConsent({ mayMovePeople: true })} />;
  }
  return (
    <Suspense>
      <BrokenCasesDialog
        lines={warning.lines}
        onClose={onClose}
        onConfirm={() => onConsent({ mayMovePeople: true, mayBreakCases: true })}
      />
    </Suspense>
  );
}
