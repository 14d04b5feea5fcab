'use client';

import type { ComponentProps, ReactNode } from 'react';
import { toast } from 'sonner';
import { Button } from '@/components/ui/button';
import { useSendMessage } from './use-send-message';

type Props = ComponentProps<typeof Button> & { sessionId: string; command: string };

export function CommandButton({ sessionId, command, ...button }: Props): ReactNode {
  const send = useSendMessage();
  const run = (): void =>
    send.mutate({ id: sessionId, text: command }, { onError: ({ message }) => toast.error(message) });
  return <Button size="sm" {...button} loading={send.isPending} onClick={run} />;
}
