import { Undo2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { useOperationMutation } from '@/components/api/use-operation';
import { useAgentName } from '@/components/shell/use-agent-name';
import { Button } from '@/components/ui/button';
import { Notice } from '@/components/ui/notice';
import { RelativeTime } from '@/components/ui/relative-time';
import { toastError } from '@/components/ui/toast-error';

type Props = { conversationId: string; reason: string; at: string };

export function HandoffNotice({ conversationId, reason, at }: Props): ReactNode {
  const which = { agent: useAgentName(), conversation_id: conversationId };
  const giveBack = useOperationMutation('give_back_conversation', { refresh: ['get_conversation'] });
  return (
    <Notice
      tone="warning"
      title="The agent is silent until you give this back"
      actions={
        <Button
          icon={Undo2}
          loading={giveBack.isPending}
          onClick={() => giveBack.mutate(which, { onError: toastError })}
        >
          Give back to the agent
        </Button>
      }
    >
      <bdi>{reason}</bdi> · <RelativeTime time={at} />
    </Notice>
  );
}
