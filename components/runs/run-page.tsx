'use client';

import { SearchX } from 'lucide-react';
import { useSearchParams } from 'next/navigation';
import type { ReactNode } from 'react';
import { useOperation } from '@/components/api/use-operation';
import { useAgentName } from '@/components/shell/use-agent-name';
import { ButtonLink } from '@/components/ui/button';
import { EmptyState } from '@/components/ui/empty-state';
import { Page } from '@/components/ui/page';
import { QueryState } from '@/components/ui/query-state';
import { RETENTION_DAYS } from '@/lib/runs/recording';
import { RunDetail } from './run-detail';
import { RunHeader } from './run-header';
import { runsPath } from './run-paths';

export function RunPage(): ReactNode {
  const agent = useAgentName();
  const run = useOperation('get_run', { agent, run_id: useSearchParams().get('id') ?? '' }, { live: ['purpose'] });
  return (
    <Page width="narrow">
      <RunHeader run={run.data} />
      <QueryState
        framed
        query={run}
        missing={
          <EmptyState
            icon={SearchX}
            title="This run is no longer kept"
            description={`A run is kept for up to ${RETENTION_DAYS} days, and is deleted with its subscriber.`}
            actions={<ButtonLink href={runsPath(agent)}>All runs</ButtonLink>}
          />
        }
      >
        {(data) => <RunDetail run={data} />}
      </QueryState>
    </Page>
  );
}
