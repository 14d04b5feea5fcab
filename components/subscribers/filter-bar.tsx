import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { Badge } from '@/components/ui/badge';
import { Button } from '@/components/ui/button';
import { SearchInput } from '@/components/ui/search-input';
import { Select } from '@/components/ui/select';
import { useSearchState } from '@/components/ui/use-search-state';
import type { Stage } from '@/lib/purpose/purpose';
import { describeFigure } from './describe-figure';
import { GoalSelect } from './goal-select';
import type { SubscriberFilter } from './subscriber-filter';

const NO_GOAL = { goal: null, goal_stage: null, status: null };
const NO_FILTER = { ...NO_GOAL, search: null, match: null, figure: null, from: null, to: null, cursor: null };

export function FilterBar({ stages, filter }: { stages: Stage[]; filter: SubscriberFilter }): ReactNode {
  const [, setQuery] = useSearchState();
  const { search = '', goal, status } = filter;
  const figure = describeFigure(stages, filter);

  return (
    <search className="flex flex-wrap items-center gap-2 border-b p-3">
      <SearchInput
        label="Search by id"
        value={search}
        onChange={(text) => setQuery({ search: text, cursor: null }, 'replace')}
        className="w-full sm:w-64"
      />
      <GoalSelect
        stages={stages}
        value={filter}
        onChange={(choice) =>
          setQuery({ ...(choice ? { status: status ?? 'unmet', ...choice } : NO_GOAL), cursor: null })
        }
      />
      {goal && (
        <Select
          aria-label="Status"
          value={status ?? ''}
          onChange={(event) => setQuery({ status: event.target.value, cursor: null })}
          className="w-32"
        >
          <option value="">any status</option>
          <option value="met">is met</option>
          <option value="partial">is partial</option>
          <option value="unmet">is unmet</option>
          <option value="unchecked">is unchecked</option>
        </Select>
      )}
      {figure && <Badge tone="accent">{figure}</Badge>}
      {(search || goal || status || figure) && (
        <Button variant="ghost" icon={X} onClick={() => setQuery(NO_FILTER)}>
          Clear
        </Button>
      )}
    </search>
  );
}
