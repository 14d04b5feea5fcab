import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';

type Props = { icon: LucideIcon; title: string; description?: ReactNode; actions?: ReactNode };

export function EmptyState({ icon: Icon, title, description, actions }: Props): ReactNode {
  return (
    <div className="flex flex-col items-center px-6 py-12 text-center">
      <span className="mb-3 flex size-10 items-center justify-center rounded-lg border bg-canvas text-muted shadow-card">
        <Icon className="size-4.5" />
      </span>
      <p className="font-medium text-base">{title}</p>
      {description && <p className="wrap-anywhere mt-1 max-w-sm text-pretty text-muted">{description}</p>}
      {actions && <div className="mt-4 flex flex-wrap justify-center gap-2">{actions}</div>}
    </div>
  );
}
