import Link from 'next/link';
import type { ReactNode } from 'react';
import { formatCount } from '@/components/ui/format-count';

/** A number that leads to the subscribers behind it, or plain text when there are none. */
export function FigureLink({ href, count, children }: { href: string; count: number; children: ReactNode }): ReactNode {
  if (count === 0) return <span className="text-faint">{children}</span>;
  return (
    <Link
      href={href}
      prefetch={false}
      className="rounded-xs underline decoration-line-strong underline-offset-4 hover:text-ink hover:decoration-current"
    >
      {children}
    </Link>
  );
}

export function FigureLinks({ counts }: { counts: { label: string; value: number; href: string }[] }): ReactNode {
  return (
    <span className="flex flex-wrap justify-end gap-x-3 text-xs">
      {counts.map(({ label, value, href }) => (
        <FigureLink key={label} href={href} count={value}>
          {formatCount(value)} {label}
        </FigureLink>
      ))}
    </span>
  );
}
