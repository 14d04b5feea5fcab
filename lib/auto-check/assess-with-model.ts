import type { Verdict } from '@/lib/checks/verdict';
import type { AgentContext } from '@/lib/common/context';
import type { Participant } from '@/lib/progress/participant';
import type { Goal } from '@/lib/purpose/purpose';

export interface Assessment {
  /** Candidate values by goal key, not yet converted. */
  values: Record<string, unknown>;
  /** By goal key. Those for goals that have a check are ignored. */
  verdicts: ReadonlyMap<string, Verdict>;
}

/** Whether Auto-check is on and has a model to ask. */
export async function isAssessedByModel(_context: AgentContext): Promise<boolean> {
  return false;
}

/** Asks the model, at most once, about the goals that are still open. Gives nothing when there is none or it fails. */
export async function assessWithModel(
  _context: AgentContext,
  _participant: Participant,
  _open: Goal[],
): Promise<Assessment | undefined> {
  return undefined;
}
