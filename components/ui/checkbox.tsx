import { Check } from 'lucide-react';
import type { ReactNode } from 'react';
import { LabelledToggle, type ToggleProps } from './labelled-toggle';

export function Checkbox(props: ToggleProps): ReactNode {
  return (
    <LabelledToggle
      {...props}
      inputClassName="size-4 rounded border border-faint bg-surface checked:border-accent checked:bg-accent"
      indicator={
        <Check className="pointer-events-none absolute left-0.5 hidden size-3 stroke-3 text-on-accent peer-checked:block" />
      }
    />
  );
}
