'use client';

import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useEffect } from 'react';
import { useColorScheme } from '@/components/theme/use-color-scheme';
import { QueryState } from '@/components/ui/query-state';
import type { Monaco } from './load-monaco';

type Props = { placeholder: ReactNode; children: (monaco: Monaco) => ReactNode };

/** Loads Monaco when it is first needed, and keeps it in the page's colour scheme. */
export function WithMonaco({ placeholder, children }: Props): ReactNode {
  const query = useQuery({
    queryKey: ['monaco'],
    queryFn: async () => (await import('./load-monaco')).loadMonaco(),
    staleTime: 'static',
    structuralSharing: false,
  });
  const scheme = useColorScheme();
  useEffect(() => query.data?.editor.setTheme(scheme), [query.data, scheme]);
  return (
    <QueryState query={query} loading={placeholder}>
      {children}
    </QueryState>
  );
}
