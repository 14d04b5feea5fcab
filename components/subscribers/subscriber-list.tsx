import { SearchX, Users } from 'lucide-react';
import type { ReactNode } from 'react';
import { useOperation } from '@/components/api/use-operation';
import { agentPath } from '@/components/shell/paths';
import { useAgentName } from '@/components/shell/use-agent-name';
import { ButtonLink } from '@/components/ui/button';
import { Card } from '@/components/ui/card';
import { EmptyState } from '@/components/ui/empty-state';
import { Pager } from '@/components/ui/pager';
import { QueryState } from '@/components/ui/query-state';
import { useSearchState } from '@/components/ui/use-search-state';
import type { Stage } from '@/lib/purpose/purpose';
import { FilterBar } from './filter-bar';
import { goalColumns } from './goal-columns';
import { StageTabs } from './stage-tabs';
import { readFilter } from './subscriber-filter';
import { SubscriberTable } from './subscriber-table';

function NoSubscribers({ agent }: { agent: string }): ReactNode {
  return (
    <EmptyState
      icon={Users}
      title="No subscribers yet"
      description="A person appears here the first time that your agent makes a claim for them. You can also import past conversations."
      actions={
        <>
          <ButtonLink variant="primary" href={agentPath(agent, 'connect')}>
            Connect your agent
          </ButtonLink>
          <ButtonLink href={agentPath(agent, 'chat')}>Try it in Chat</ButtonLink>
        </>
      }
    />
  );
}

export function SubscriberList({ stages }: { stages: Stage[] }): ReactNode {
  const agent = useAgentName();
  const [query, setQuery] = useSearchState();
  const filter = readFilter(query);
  const cursor = query.get('cursor') ?? undefined;
  const isNarrowed = Boolean(cursor) || Object.values(filter).some(Boolean);
  const columns = goalColumns(stages, filter);
  const page = useOperation(
    'list_subscribers',
    { agent, ...filter, cursor, goals_of: columns.map(({ key }) => key).join() },
    { live: ['subscribers', 'purpose'], keepPrevious: true },
  );

  function turnPage(next: string | undefined): void {
    setQuery({ cursor: next });
    scrollTo({ top: 0 });
  }

  return (
    <div className="flex flex-col gap-3">
      <StageTabs stages={stages} filter={filter} />
      <FilterBar stages={stages} filter={filter} />
      {filter.search && page.data?.match === 'start' && (
        <p className="text-muted text-xs">
          These are the ids that start with your text.{' '}
          <button type="button" className="link" onClick={() => setQuery({ match: 'anywhere', cursor: null })}>
            Search inside ids too
          </button>
        </p>
      )}
      <Card>
        <QueryState query={page}>
          {({ items, next_cursor }) => (
            <>
              {items.length > 0 && <SubscriberTable subscribers={items} stages={stages} columns={columns} />}
              {items.length === 0 && isNarrowed && (
                <EmptyState icon={SearchX} title="No one matches" description="Try another stage, search or filter." />
              )}
              {items.length === 0 && !isNarrowed && <NoSubscribers agent={agent} />}
              <Pager cursor={cursor} nextCursor={next_cursor} onChange={turnPage} />
            </>
          )}
        </QueryState>
      </Card>
    </div>
  );
}
