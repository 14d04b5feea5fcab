'use client';

import { ChevronLeft } from 'lucide-react';
import type { ReactNode } from 'react';
import { useOperation } from '@/components/api/use-operation';
import { NoModelNotice } from '@/components/chat/no-model-notice';
import { agentPath } from '@/components/shell/paths';
import { useAgentName } from '@/components/shell/use-agent-name';
import { ButtonLink } from '@/components/ui/button';
import { Card } from '@/components/ui/card';
import { QueryState } from '@/components/ui/query-state';
import { SessionComposer } from './session-composer';
import { SessionThread } from './session-thread';
import { SidePanel } from './side-panel';

export function SessionScreen({ id }: { id: string }): ReactNode {
  const query = useOperation('get_session', { id }, { live: [`session:${id}`] });
  const listHref = agentPath(useAgentName(), 'chat/sessions');
  return (
    <>
      <NoModelNotice />
      <QueryState query={query}>
        {(session) => (
          <div className="grid gap-4 lg:min-h-0 lg:flex-1 lg:grid-cols-[minmax(0,1fr)_23rem] lg:grid-rows-[minmax(0,1fr)]">
            <Card className="flex flex-col max-lg:h-[70dvh]">
              <div className="flex h-12 shrink-0 items-center gap-1 border-b pr-4 pl-2">
                <ButtonLink href={listHref} variant="ghost" size="sm" icon={ChevronLeft} aria-label="All sessions" />
                <h2 className="truncate font-semibold">{session.title ?? 'New session'}</h2>
              </div>
              <SessionThread session={session} />
              <SessionComposer session={session} />
            </Card>
            <SidePanel session={session} />
          </div>
        )}
      </QueryState>
    </>
  );
}
