import Link from 'next/link';
import type { ReactNode } from 'react';
import { useOperation } from '@/components/api/use-operation';
import { agentPath } from '@/components/shell/paths';
import { useAgentName } from '@/components/shell/use-agent-name';
import { formatCount } from '@/components/ui/format-count';
import { MAX_COUNTED } from '@/lib/events/delivery';
import { DeliveryBadge } from './delivery-badge';

/** How many of an action's deliveries have not arrived, as links into the log. */
export function BacklogBadges({ action }: { action: string }): ReactNode {
  const agent = useAgentName();
  const { data } = useOperation('count_undelivered', { agent }, { live: ['deliveries', 'events'] });
  const counts = data?.items.find((item) => item.action === action);
  return (['pending', 'failed'] as const).map(
    (status) =>
      counts &&
      counts[status] > 0 && (
        <Link key={status} href={agentPath(agent, 'events/deliveries', { action, status })} className="flex rounded">
          <DeliveryBadge status={status}>
            {formatCount(counts[status])}
            {counts[status] === MAX_COUNTED && '+'} {status}
          </DeliveryBadge>
        </Link>
      ),
  );
}
