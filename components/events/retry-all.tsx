import { RotateCw } from 'lucide-react';
import type { ReactNode } from 'react';
import { toast } from 'sonner';
import { useOperation, useOperationMutation } from '@/components/api/use-operation';
import { useAgentName } from '@/components/shell/use-agent-name';
import { Button } from '@/components/ui/button';
import { formatCount } from '@/components/ui/format-count';
import { toastError } from '@/components/ui/toast-error';

/** Shown while an action has deliveries that have not arrived. */
export function RetryAll({ action }: { action: string }): ReactNode {
  const agent = useAgentName();
  const { data } = useOperation('count_undelivered', { agent }, { live: ['deliveries'] });
  const retry = useOperationMutation('retry_undelivered');
  if (!data?.items.some((item) => item.action === action && item.failed + item.pending > 0)) return null;

  function retryAll(): void {
    retry
      .mutateAsync({ agent, action })
      .then(({ retried }) => toast.success(`Trying ${formatCount(retried, 'event')} again`), toastError);
  }

  return (
    <Button icon={RotateCw} loading={retry.isPending} onClick={retryAll}>
      Retry undelivered
    </Button>
  );
}
