import type { Write } from '@/db/write';
import type { AgentContext } from '@/lib/common/context';
import type { ProgressChange } from '@/lib/progress/progress-change';
import { actionWrites } from './action-writes';
import { progressEvents } from './progress-events';

export function progressActionWrites(context: AgentContext, change: ProgressChange): Promise<Write[]> {
  return actionWrites(context, change.participant, progressEvents(change));
}
