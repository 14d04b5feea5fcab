import { startCheck } from '@/components/checks/start-check';
import { listGoals } from '@/components/purpose/draft/draft';
import { useDraftStore } from '@/components/purpose/use-draft-store';
import { useSearchState } from '@/components/ui/use-search-state';
import { FLAT_STAGE } from '@/lib/purpose/purpose';

/** Opens a goal's row in `GoalChecks`, first giving it the starter check if it has none. It takes keys. */
export function useStartGoalCheck(): (goal: { stage?: string; goal: string }) => void {
  const store = useDraftStore().data;
  const [, setSearch] = useSearchState();
  return ({ stage: stageKey, goal: goalKey }) => {
    const place = (store ? listGoals(store.getState().draft) : []).find(
      ({ goal, stage }) => goal.key === goalKey && (!stageKey || stageKey === (stage?.key ?? FLAT_STAGE)),
    );
    if (!place) return;
    if (!place.goal.evaluator_language) store?.edit((draft) => startCheck(draft, place.goal));
    setSearch({ stage: place.stage?.key, goal: goalKey });
  };
}
