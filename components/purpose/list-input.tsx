import { X } from 'lucide-react';
import { type KeyboardEvent, type ReactNode, useState } from 'react';
import { useFieldControl } from '@/components/ui/field';

type Props = { values: string[]; placeholder: string; onChange: (values: string[]) => void };

/** A list of short texts. Enter adds one, as does leaving the field or saving from it. */
export function ListInput({ values, placeholder, onChange }: Props): ReactNode {
  const [text, setText] = useState('');

  function add(): void {
    const value = text.trim();
    if (value && !values.includes(value)) onChange([...values, value]);
    setText('');
  }

  function onKeyDown({ key, ctrlKey, metaKey, repeat, nativeEvent }: KeyboardEvent): void {
    if (nativeEvent.isComposing) return;
    if (key === 'Enter' || (key === 's' && (ctrlKey || metaKey))) add();
    if (key === 'Backspace' && !text && !repeat) onChange(values.slice(0, -1));
  }

  return (
    <div className="control flex min-h-8 flex-wrap items-center gap-1 py-0.75 has-[input:focus]:border-accent has-aria-invalid:border-danger has-[input:focus]:outline-3 has-[input:focus]:outline-accent/20">
      {values.map((value) => (
        <span key={value} className="flex min-w-0 items-center rounded bg-subtle pl-2 text-xs first:-ml-1.5">
          <span dir="auto" className="truncate">
            {value}
          </span>
          <button
            type="button"
            aria-label={`Remove ${value}`}
            onClick={() => onChange(values.filter((other) => other !== value))}
            className="flex size-6 shrink-0 items-center justify-center rounded text-muted hover:text-ink"
          >
            <X className="size-3" />
          </button>
        </span>
      ))}
      <input
        {...useFieldControl()}
        value={text}
        placeholder={placeholder}
        autoCapitalize="off"
        onChange={(event) => setText(event.target.value)}
        onKeyDown={onKeyDown}
        onBlur={add}
        className="h-6 min-w-0 flex-1 basis-44 outline-none placeholder:text-faint"
      />
    </div>
  );
}
