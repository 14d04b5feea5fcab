import type { ReactNode } from 'react';
import { Select } from '@/components/ui/select';
import { useSearchState } from '@/components/ui/use-search-state';
import type { Overview } from './overview';

const MOST_GOALS_AT_ONCE = 24;

type Stages = Overview['stages'];

/** All the stages or, when their goals are too many to read, one at a time, with the control that picks it. */
export function useShownStages(stages: Stages, label: string): { shown: Stages; picker?: ReactNode } {
  const [search, setSearch] = useSearchState();
  if (stages.length < 2 || stages.flatMap(({ goals }) => goals).length <= MOST_GOALS_AT_ONCE) return { shown: stages };

  const chosen = stages.find(({ key }) => key === search.get('stage')) ?? stages[0];
  const picker = (
    <Select
      aria-label={label}
      value={chosen?.key}
      onChange={({ target }) => setSearch({ stage: target.value }, 'replace')}
      className="w-44"
    >
      {stages.map((stage) => (
        <option key={stage.key} value={stage.key}>
          {stage.label}
        </option>
      ))}
    </Select>
  );
  return { shown: stages.filter((stage) => stage === chosen), picker };
}
