'use client';

import clsx from 'clsx';
import { Search } from 'lucide-react';
import { type ReactNode, useEffect, useEffectEvent, useState } from 'react';
import { Input } from './input';

const PAUSE_MS = 200;

type Props = { label: string; value: string; onChange: (value: string) => void; className?: string };

/** Reports its text when typing pauses, and follows `value` when that changes from outside, as on Back. */
export function SearchInput({ label, value, onChange, className }: Props): ReactNode {
  const [draft, setDraft] = useState<string>();
  const report = useEffectEvent(onChange);

  useEffect(() => {
    if (draft === value) return setDraft(undefined);
    if (draft === undefined) return;
    const timer = setTimeout(() => report(draft), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [draft, value]);

  return (
    <div className={clsx('relative', className)}>
      <Search className="pointer-events-none absolute top-2.25 left-2.5 size-3.5 text-faint" />
      <Input
        type="search"
        aria-label={label}
        placeholder={label}
        value={draft ?? value}
        onChange={(event) => setDraft(event.target.value)}
        className="pl-8"
      />
    </div>
  );
}
