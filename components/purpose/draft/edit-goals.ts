import type { Draft, DraftGoal } from './draft';
import { uniqueKey } from './keys';

/** Changes the goals of one stage, or the top-level goals when there is no `stageId`. */
export function editChecklist(
  draft: Draft,
  stageId: string | undefined,
  change: (goals: DraftGoal[]) => DraftGoal[],
): Draft {
  if (stageId === undefined) return { ...draft, success_criteria: change(draft.success_criteria) };
  const stages = draft.stages.map((stage) =>
    stage.id === stageId ? { ...stage, criteria: change(stage.criteria) } : stage,
  );
  return { ...draft, stages };
}

/** Every other goal keeps its identity, so that its card is not drawn again. */
export function updateGoal(draft: Draft, id: string, changes: Partial<DraftGoal>): Draft {
  const stage = draft.stages.find(({ criteria }) => criteria.some((goal) => goal.id === id));
  return editChecklist(draft, stage?.id, (goals) =>
    goals.map((goal) => (goal.id === id ? withChanges(goal, changes) : goal)),
  );
}

/** A field changed to `undefined` is removed, so that undoing an edit leaves no trace. */
function withChanges(goal: DraftGoal, changes: Partial<DraftGoal>): DraftGoal {
  return Object.fromEntries(
    Object.entries({ ...goal, ...changes }).filter(([, value]) => value !== undefined),
  ) as DraftGoal;
}

export function newGoal(id: string, checklist: DraftGoal[]): DraftGoal {
  return {
    id,
    key: uniqueKey('goal', checklist),
    label: '',
    description: '',
    type: 'text',
    options: [],
    required: true,
    accept_false: false,
    evaluator_code: '',
  };
}
