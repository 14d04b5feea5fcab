'use client';

import { useInfiniteQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { callOperation } from '@/components/api/call-operation';
import { useAgentName } from '@/components/shell/use-agent-name';
import { Button } from '@/components/ui/button';
import { QueryState } from '@/components/ui/query-state';
import { Transcript } from './transcript';

/** The end of a stored conversation, kept up to date, with a way back to its start. */
export function ConversationTranscript({ conversationId }: { conversationId: string }): ReactNode {
  const input = { agent: useAgentName(), conversation_id: conversationId };
  const messages = useInfiniteQuery({
    queryKey: ['list_messages', input, 'pages'],
    queryFn: ({ pageParam, signal }) => callOperation('list_messages', { ...input, cursor: pageParam }, signal),
    initialPageParam: undefined as string | undefined,
    getNextPageParam: ({ next_cursor }) => next_cursor,
    select: ({ pages }) => pages.toReversed().flatMap(({ items }) => items.map(({ message }) => message)),
    meta: { live: ['conversations'] },
  });
  return (
    <QueryState query={messages}>
      {(data) => (
        <div className="flex flex-col gap-3">
          {messages.hasNextPage && (
            <Button
              size="sm"
              loading={messages.isFetchingNextPage}
              onClick={() => messages.fetchNextPage()}
              className="self-center"
            >
              Show earlier messages
            </Button>
          )}
          {data.length > 0 ? <Transcript messages={data} /> : <p className="text-center text-muted">No messages.</p>}
        </div>
      )}
    </QueryState>
  );
}
