import type { RunSummary } from '@/lib/runs/run-summary';

export const TRIGGER_NAMES: Record<RunSummary['trigger'], string> = {
  gate: 'Claim',
  auto_check: 'Auto-check',
  recheck: 'Recheck',
  import: 'Import',
};
