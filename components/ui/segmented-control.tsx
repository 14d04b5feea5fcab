import clsx from 'clsx';
import type { LucideIcon } from 'lucide-react';
import { type ReactNode, useId } from 'react';

type Props<Value extends string> = {
  label: string;
  value: Value;
  onChange: (value: Value) => void;
  /** An option with an icon shows only that. */
  options: readonly { value: Value; label: string; icon?: LucideIcon }[];
  className?: string;
};

export function SegmentedControl<Value extends string>(props: Props<Value>): ReactNode {
  const name = useId();
  return (
    <div
      role="radiogroup"
      aria-label={props.label}
      className={clsx('inline-flex w-fit shrink-0 rounded-md bg-subtle p-0.5', props.className)}
    >
      {props.options.map(({ value, label, icon: Icon }) => (
        <label
          key={value}
          title={Icon && label}
          className={clsx(
            'relative flex h-6.5 items-center whitespace-nowrap rounded-[5px] font-medium text-muted text-xs transition-colors hover:text-ink',
            'has-checked:bg-surface has-checked:text-ink has-checked:shadow-card has-checked:ring-1 has-checked:ring-line-strong',
            Icon ? 'px-1.5' : 'px-2.5',
          )}
        >
          <input
            type="radio"
            name={name}
            checked={value === props.value}
            onChange={() => props.onChange(value)}
            className="absolute inset-0 cursor-pointer appearance-none rounded-[inherit]"
          />
          {Icon && <Icon className="size-3.5" />}
          <span className={clsx(Icon && 'sr-only')}>{label}</span>
        </label>
      ))}
    </div>
  );
}
