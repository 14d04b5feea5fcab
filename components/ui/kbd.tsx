import type { ReactNode } from 'react';

export function Kbd({ children }: { children: ReactNode }): ReactNode {
  return <kbd className="rounded border border-current/25 px-1 font-medium font-sans text-2xs">{children}</kbd>;
}
