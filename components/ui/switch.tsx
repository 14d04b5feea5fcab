import type { ReactNode } from 'react';
import { LabelledToggle, type ToggleProps } from './labelled-toggle';

export function Switch(props: ToggleProps): ReactNode {
  return (
    <LabelledToggle
      {...props}
      role="switch"
      inputClassName="h-4.5 w-8 rounded-full bg-faint/60 checked:bg-accent"
      indicator={
        <span className="pointer-events-none absolute left-0.5 size-3.5 rounded-full bg-on-accent shadow-card transition-transform peer-checked:translate-x-3.5" />
      }
    />
  );
}
