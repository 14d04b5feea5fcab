'use client';

import type { ReactNode } from 'react';
import { useSearchState } from '@/components/ui/use-search-state';
import { SessionList } from './session-list';
import { SessionScreen } from './session-screen';

export function Sessions(): ReactNode {
  const id = useSearchState()[0].get('id');
  return id ? <SessionScreen key={id} id={id} /> : <SessionList />;
}
