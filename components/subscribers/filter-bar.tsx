import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { Badge } from '@/components/ui/badge';
import { Button } from '@/components/ui/button';
import { SearchInput } from '@/components/ui/search-input';
import { Select } from '@/components/ui/select';
import { useSearchState } from '@/components/ui/use-search-state';
import type { Stage } from '@/lib/purpose/purpose';
import { describeFigure } from './describe-figure';
import type { SubscriberFilter } from './subscriber-filter';

const NO_GOAL = { goal: null, goal_stage: null, status: null };
const NO_FILTER = { ...NO_GOAL, search: null, match: null, figure: null, from: null, to: null, cursor: null };

export function FilterBar({ stages, filter }: { stages: Stage[]; filter: SubscriberFilter }): ReactNode {
  const [, setQuery] = useSearchState();
  const { search = '', goal, status } = filter;
  const goalStage = filter.goal_stage ?? stages.find(({ criteria }) => criteria.some(({ key }) => key === goal))?.key;
  const figure = describeFigure(stages, filter);

  function chooseGoal(option: string): void {
    const chosen = option ? { status: status ?? 'unmet', ...JSON.parse(option) } : NO_GOAL;
    setQuery({ ...chosen, cursor: null });
  }

  return (
    <search className="flex flex-wrap items-center gap-2">
      <SearchInput
        label="Search by id"
        value={search}
        onChange={(text) => setQuery({ search: text, cursor: null }, 'replace')}
        className="w-full sm:w-64"
      />
      <Select
        aria-label="Goal"
        value={goal ? JSON.stringify({ goal_stage: goalStage, goal }) : ''}
        onChange={(event) => chooseGoal(event.target.value)}
        className="max-sm:flex-1 sm:w-52"
      >
        <option value="">Any goal</option>
        {stages.map((stage) => (
          <optgroup key={stage.key} label={stage.label}>
            {stage.criteria.map(({ key, label }) => (
              <option key={key} value={JSON.stringify({ goal_stage: stage.key, goal: key })}>
                {label}
              </option>
            ))}
          </optgroup>
        ))}
      </Select>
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
