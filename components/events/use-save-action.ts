import { type UseMutationResult, useMutation, useQueryClient } from '@tanstack/react-query';
import { toast } from 'sonner';
import { useAgentName } from '@/components/shell/use-agent-name';
import { useSearchState } from '@/components/ui/use-search-state';
import type { Action } from '@/lib/events/action';
import { type ActionDrafts, putActionDraft } from './action-drafts';
import { replaceAction } from './replace-action';
import type { Entry } from './to-entries';

/** Stores an action over the saved one that is on screen. With none, it deletes that. */
export function useSaveAction(
  drafts: ActionDrafts,
  { id, saved }: Entry,
): UseMutationResult<void, Error, Action | undefined> {
  const agent = useAgentName();
  const queries = useQueryClient();
  const [, setSearch] = useSearchState();
  const queryKey = ['get_events', { agent }];

  return useMutation({
    async mutationFn(action) {
      const section = await replaceAction(agent, saved, action);
      const stored = section.actions.find(({ key }) => key === action?.key);
      const typed = drafts.find(id)?.action;
      queries.setQueryData(queryKey, section);
      drafts.remove(id);
      // What was typed while the save was on its way stays unsaved.
      if (stored && typed && typed !== action) {
        putActionDraft(drafts, { id: stored.key, base: stored, action: { ...typed, key: stored.key } });
      }
      if (new URLSearchParams(location.search).get('action') === id) setSearch({ action: stored?.key }, 'replace');
      toast.success(stored ? 'Action saved' : 'Action deleted');
    },
    onError: () => queries.invalidateQueries({ queryKey }),
  });
}
