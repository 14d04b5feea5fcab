import type { ReactNode } from 'react';
import { useOperation } from '@/components/api/use-operation';
import { Badge } from '@/components/ui/badge';
import { formatCount } from '@/components/ui/format-count';

export function HandoffCount({ agent }: { agent: string }): ReactNode {
  const count = useOperation('count_handoffs', { agent }, { live: ['conversations'] }).data?.count;
  if (!count) return null;
  return (
    <Badge tone="warning" className="ml-auto">
      {formatCount(count)} waiting
    </Badge>
  );
}
