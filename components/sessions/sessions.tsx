'use client';

import type { ReactNode } from 'react';
import { ChatHeader } from '@/components/chat/chat-header';
import { FullPage } from '@/components/chat/full-page';
import { useSearchState } from '@/components/ui/use-search-state';
import { SessionList } from './session-list';
import { SessionScreen } from './session-screen';

export function Sessions(): ReactNode {
  const id = useSearchState()[0].get('id');
  return (
    <FullPage>
      <ChatHeader />
      {id ? <SessionScreen key={id} id={id} /> : <SessionList />}
    </FullPage>
  );
}
