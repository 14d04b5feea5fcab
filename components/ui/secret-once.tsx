import type { ReactNode } from 'react';
import { CopyButton } from './copy-button';

type Props = { label: string; secret: string; hint?: ReactNode };

/** A key or link that the server will not give out again. */
export function SecretOnce({ label, secret, hint = 'Copy it now. It will not be shown again.' }: Props): ReactNode {
  return (
    <div role="status" className="rounded-lg border border-accent/25 bg-accent-soft p-3">
      <p className="wrap-anywhere font-medium">{label}</p>
      <div className="my-2 flex items-center gap-2 rounded-md border bg-surface py-1 pr-1 pl-2.5">
        <code className="min-w-0 flex-1 select-all break-all text-xs">{secret}</code>
        <CopyButton text={secret} />
      </div>
      <p className="text-muted text-xs">{hint}</p>
    </div>
  );
}
