'use client';

import type { ComponentProps, ReactNode } from 'react';
import { Button } from '@/components/ui/button';
import { toastError } from '@/components/ui/toast-error';
import { useSendMessage } from './use-send-message';

type Props = ComponentProps<typeof Button> & { sessionId: string; command: string };

export function CommandButton({ sessionId, command, ...button }: Props): ReactNode {
  const send = useSendMessage();
  const run = (): void => send.mutate({ id: sessionId, text: command }, { onError: toastError });
  return <Button size="sm" {...button} loading={send.isPending} onClick={run} />;
}
