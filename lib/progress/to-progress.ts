import { checklistText } from './checklist-text';
import { toStatusMap } from './goal-state';
import type { Participant } from './participant';
import { stageContext } from './position';
import type { Progress } from './progress-schemas';

export function toProgress({ position, stage, states }: Participant): Progress {
  const goals = toStatusMap(stage, states);
  return {
    stage: stage.key,
    completed: position.completed,
    stage_context: stageContext(position.passed),
    goals,
    checklist: checklistText(goals),
  };
}
