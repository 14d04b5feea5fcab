import type { ReactNode } from 'react';
import { Select } from '@/components/ui/select';

type Props = { value: number; optionalCount: number; onChange: (value: number) => void };

export function OptionalMinimum({ value, optionalCount, onChange }: Props): ReactNode {
  if (optionalCount === 0 && value === 0) return null;
  const isOutOfReach = value > optionalCount;
  const choices = [...Array(optionalCount + 1).keys(), ...(isOutOfReach ? [value] : [])];
  return (
    // biome-ignore lint/a11y/noLabelWithoutControl: Select renders the control.
    <label className="flex items-center gap-2 text-muted max-sm:px-3">
      Optional goals needed
      <Select value={value} aria-invalid={isOutOfReach} onChange={({ target }) => onChange(Number(target.value))}>
        {choices.map((count) => (
          <option key={count} value={count}>
            {count === 0 ? 'None' : `${count} of ${optionalCount}`}
          </option>
        ))}
      </Select>
    </label>
  );
}
