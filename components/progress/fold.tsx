import { type ReactNode, useEffect, useState } from 'react';
import { Chevron } from '@/components/ui/chevron';

type Props = {
  label: string;
  aside?: ReactNode;
  /** Opens it, at first and whenever this turns true. Only the owner closes it. */
  opens?: boolean;
  children: ReactNode;
};

/** A heading that opens onto a list of goals. It draws none while it is closed, since there can be 5,000 in all. */
export function Fold({ label, aside, opens = false, children }: Props): ReactNode {
  const [isOpen, setIsOpen] = useState(opens);
  useEffect(() => {
    if (opens) setIsOpen(true);
  }, [opens]);
  return (
    <details aria-label={label} open={isOpen} onToggle={(event) => setIsOpen(event.currentTarget.open)}>
      <summary className="flex h-9 list-none items-center gap-2 bg-canvas px-4 font-medium text-xs -outline-offset-2 [[open]>&]:border-b">
        <Chevron className="-ml-0.5" />
        <span className="flex-1 truncate">{label}</span>
        <span className="font-normal text-muted tabular-nums">{aside}</span>
      </summary>
      {isOpen && children}
    </details>
  );
}
