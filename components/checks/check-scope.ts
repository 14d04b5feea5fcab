import type { Draft, PlacedDraftGoal } from '@/components/purpose/draft/draft';
import type { CheckScope, TypedValue } from '@/lib/contract/code-scope';

function describe({ key, label, description, type, options }: TypedValue): TypedValue {
  return { key, label, description, type, options };
}

/** What the editor needs to know of a goal and its neighbours. It holds no code, so typing does not change it. */
export function checkScope(draft: Draft, { goal, checklist, stage }: PlacedDraftGoal): Required<CheckScope> {
  const earlierStages = stage ? draft.stages.slice(0, draft.stages.indexOf(stage)) : [];
  return {
    kind: 'check',
    goal: describe(goal),
    checklist: checklist.map(describe),
    earlierGoals: earlierStages.flatMap(({ criteria }) => criteria.map(describe)),
  };
}
