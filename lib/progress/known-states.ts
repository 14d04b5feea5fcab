import type { AgentContext } from '@/lib/common/context';
import { hasModel } from '@/lib/models/connection';
import { type GoalClaim, selfReportedStates } from './claim';
import type { GoalState } from './goal-state';

/** What checks see of the goals that have none. Where Auto-check has a model to ask, its assessments stand instead. */
export async function knownStates(context: AgentContext, claims: GoalClaim[]): Promise<[string, GoalState][]> {
  const isAssessed = context.agent.purpose.auto_eval && (await hasModel(context));
  return isAssessed ? [] : selfReportedStates(claims, context.clock.now());
}
