'use client';

import { lazy, type ReactNode, Suspense } from 'react';
import { ChatHeader } from '@/components/chat/chat-header';
import { FullPage } from '@/components/chat/full-page';
import { Card } from '@/components/ui/card';
import { SkeletonRows } from '@/components/ui/skeleton';
import { useSearchState } from '@/components/ui/use-search-state';
import { SessionList } from './session-list';

// It brings the Markdown parser, which the list has no use for.
const SessionScreen = lazy(async () => ({ default: (await import('./session-screen')).SessionScreen }));

const LOADING = (
  <Card role="status" aria-label="Loading">
    <SkeletonRows />
  </Card>
);

export function Sessions(): ReactNode {
  const id = useSearchState()[0].get('id');
  return (
    <FullPage>
      <ChatHeader />
      <Suspense fallback={LOADING}>{id ? <SessionScreen key={id} id={id} /> : <SessionList />}</Suspense>
    </FullPage>
  );
}
