'use client';

import { useQueryClient } from '@tanstack/react-query';
import { MessageCircle } from 'lucide-react';
import type { ReactNode } from 'react';
import { useOperation } from '@/components/api/use-operation';
import { agentPath } from '@/components/shell/paths';
import { useAgentName } from '@/components/shell/use-agent-name';
import { ButtonLink } from '@/components/ui/button';
import { EmptyState } from '@/components/ui/empty-state';
import { Notice } from '@/components/ui/notice';
import { Spinner } from '@/components/ui/spinner';
import { useSearchState } from '@/components/ui/use-search-state';
import { ChatHeader } from './chat-header';
import { Composer } from './composer';
import { FullPage } from './full-page';
import { LiveTranscript } from './live-transcript';
import { ProgressPanel } from './progress-panel';
import { SpeakerBar, TRIAL_SUBSCRIBER } from './speaker-bar';
import { TalkLayout } from './talk-layout';
import { Thread } from './thread';
import { useStreamedTurn } from './use-streamed-turn';

const live = ['conversations', 'subscribers'];

const START = (
  <EmptyState
    icon={MessageCircle}
    title="Talk to the agent as its user would"
    description="This is the real agent: tools run, progress is stored and event actions fire. Only you see the tool calls and the gate’s results."
  />
);

export function ChatPage(): ReactNode {
  const agent = useAgentName();
  const queries = useQueryClient();
  const [search, setSearch] = useSearchState();
  const subscriber = search.has('visitor') ? null : search.get('subscriber') || TRIAL_SUBSCRIBER;
  const id = search.get('conversation');
  const which = { agent, conversation_id: id ?? '' };
  const conversation = useOperation('get_conversation', which, { live, enabled: !!id });
  const messages = useOperation('list_messages', { ...which, limit: 200 }, { live, enabled: !!id });
  const before = useOperation(
    'get_progress',
    { agent, subscriber_id: subscriber ?? '' },
    { live, enabled: !!subscriber && !conversation.data },
  );

  const stored = messages.data?.items.map(({ message }) => message) ?? [];
  const { turn, error, composer } = useStreamedTurn('stream_chat', {
    stored,
    toInput: (message) => ({ agent, message, subscriber_id: subscriber, conversation_id: id, include_tools: true }),
    onStart: (started) => setSearch({ conversation: started }, 'replace'),
    reload: async () => {
      // A read that is still on its way may have left before the last message was stored.
      await queries.cancelQueries({ queryKey: ['list_messages'] });
      await queries.invalidateQueries({ queryKey: ['list_messages'] });
    },
  });
  const openInConversations = (label: string): ReactNode => (
    <ButtonLink size="sm" href={agentPath(agent, 'conversations/view', { id })} className="self-center">
      {label}
    </ButtonLink>
  );

  return (
    <FullPage>
      <ChatHeader />
      <TalkLayout
        aside={
          <ProgressPanel
            progress={conversation.data?.progress ?? before.data}
            isVisitor={subscriber === null}
            isChecking={conversation.data?.is_checking}
          />
        }
      >
        <SpeakerBar
          subscriber={subscriber}
          disabled={composer.isBusy}
          onStart={(next) =>
            setSearch({ subscriber: next, visitor: next === null ? 'true' : null, conversation: null })
          }
        />
        <Thread>
          {messages.data?.next_cursor && openInConversations('Show earlier messages')}
          <LiveTranscript
            stored={stored}
            turn={turn}
            error={error ?? messages.error?.message ?? conversation.data?.model_failure}
            empty={messages.isLoading ? <Spinner /> : START}
          />
          {conversation.data?.handoff && (
            <Notice tone="warning" title="Handed to a person" actions={openInConversations('Reply as the team')}>
              The agent is silent here until the conversation is given back.
            </Notice>
          )}
        </Thread>
        <Composer {...composer} placeholder={`Write as ${subscriber ?? 'a visitor'}`} />
      </TalkLayout>
    </FullPage>
  );
}
