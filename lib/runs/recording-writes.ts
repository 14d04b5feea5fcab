import type { Write } from '@/db/write';
import type { AgentContext } from '@/lib/common/context';
import type { ProgressChange } from '@/lib/progress/progress-change';

export function recordingWrites(_context: AgentContext, _change: ProgressChange): Write[] {
  return [];
}
