import { agentPath } from '@/components/shell/paths';
import type { RunOutcome } from '@/lib/runs/recording';

export function runsPath(agent: string, filter: { stage?: string; goal?: string; outcome?: RunOutcome } = {}): string {
  return agentPath(agent, 'overview/runs', filter);
}

export function runPath(agent: string, id: string): string {
  return agentPath(agent, 'overview/runs/view', { id });
}
