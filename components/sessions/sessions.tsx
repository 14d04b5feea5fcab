'use client';

import type { ReactNode } from 'react';
import { ChatTabs } from '@/components/chat/chat-tabs';
import { FullPage } from '@/components/chat/full-page';
import { NoModelNotice } from '@/components/chat/no-model-notice';
import { PageHeader } from '@/components/ui/page-header';
import { useSearchState } from '@/components/ui/use-search-state';
import { SessionList } from './session-list';
import { SessionScreen } from './session-screen';

export function Sessions(): ReactNode {
  const id = useSearchState()[0].get('id');
  return (
    <FullPage>
      <PageHeader title="Chat" />
      <ChatTabs />
      <NoModelNotice />
      {id ? <SessionScreen key={id} id={id} /> : <SessionList />}
    </FullPage>
  );
}
