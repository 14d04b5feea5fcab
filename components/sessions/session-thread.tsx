'use client';

import { MessageSquare } from 'lucide-react';
import type { ReactNode } from 'react';
import { useOperation } from '@/components/api/use-operation';
import { Thread } from '@/components/chat/thread';
import { Activity } from '@/components/transcript/activity';
import { EarlierButton } from '@/components/transcript/earlier-button';
import { MessageBubble } from '@/components/transcript/message-bubble';
import { Button } from '@/components/ui/button';
import { EmptyState } from '@/components/ui/empty-state';
import { QueryState } from '@/components/ui/query-state';
import { useSearchState } from '@/components/ui/use-search-state';
import { AgentReply } from './agent-reply';
import type { Session } from './session';
import { ThreadMessages } from './thread-messages';

const ACTIVITIES = { turn: 'Working', evaluate: 'Checking the result', plan: 'Planning', stopping: 'Stopping' };

function Draft({ id }: { id: string }): ReactNode {
  const { data, isFetchedAfterMount } = useOperation(
    'get_session_draft',
    { id },
    { live: [`draft:${id}`, `session:${id}`] },
  );
  return isFetchedAfterMount && data?.text ? <AgentReply text={data.text} /> : null;
}

function MessagePage({ page }: { page: Session }): ReactNode {
  const [, setSearch] = useSearchState();
  return (
    <>
      {page.next_cursor && <EarlierButton onShow={() => setSearch({ before: page.next_cursor })} />}
      <div role="log" aria-label="Messages" className="flex flex-col gap-2">
        <ThreadMessages messages={page.messages} />
      </div>
    </>
  );
}

function EarlierThread({ id, cursor }: { id: string; cursor: string }): ReactNode {
  const [, setSearch] = useSearchState();
  return (
    <Thread>
      <QueryState query={useOperation('get_session', { id, cursor })}>
        {(page) => <MessagePage page={page} />}
      </QueryState>
      <Button size="sm" className="self-center" onClick={() => setSearch({ before: null })}>
        Back to the latest
      </Button>
    </Thread>
  );
}

export function SessionThread({ session }: { session: Session }): ReactNode {
  const { id, messages, queued, activity } = session;
  const before = useSearchState()[0].get('before');
  if (before) return <EarlierThread key={before} id={id} cursor={before} />;
  return (
    <Thread>
      {messages.length === 0 && (
        <div className="my-auto">
          <EmptyState
            icon={MessageSquare}
            title="What should the agent do?"
            description="Ask once, or type / to set a goal, a loop or a mission."
          />
        </div>
      )}
      <MessagePage page={session} />
      {activity === 'turn' && <Draft id={id} />}
      {activity !== 'idle' && <Activity>{ACTIVITIES[activity]}</Activity>}
      {queued.map((text, index) => (
        <div key={index} className="flex flex-col gap-0.5">
          <MessageBubble speaker="user" text={text} />
          <p className="self-end text-2xs text-muted">Waiting for this turn to end</p>
        </div>
      ))}
    </Thread>
  );
}
