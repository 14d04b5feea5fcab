import { useEffect, useEffectEvent } from 'react';
import { toast } from 'sonner';
import { useOperation } from '@/components/api/use-operation';
import type { TriedCheck } from '@/components/cases/tried-check';
import { useAgentName } from '@/components/shell/use-agent-name';
import { useSearchState } from '@/components/ui/use-search-state';

/** Makes the run that `?run=` names the Test's sample, in the editor of that run's goal. */
export function useRunSample({ saved, loadSample }: TriedCheck): void {
  const [search, setSearch] = useSearchState();
  const run_id = search.get('run') ?? '';
  const { data: run, error } = useOperation('get_run', { agent: useAgentName(), run_id }, { enabled: run_id !== '' });

  const load = useEffectEvent(() => {
    if (error) toast.error('The run could not be opened', { id: run_id, description: error.message });
    else if (run?.as_case && run.stage === saved.stage && run.goal === saved.goal_key) {
      loadSample(run.as_case.sample, { runId: run.id, definition: run.as_case });
    } else return;
    setSearch({ run: null }, 'replace');
  });
  useEffect(() => {
    if (run || error) load();
  }, [run, error]);
}
