import { type ReactNode, useEffect, useReducer } from 'react';
import { Button } from '@/components/ui/button';
import { Notice } from '@/components/ui/notice';
import { RelativeTime } from '@/components/ui/relative-time';
import { toPurpose } from './draft/draft';
import { type DraftState, isDirty, receiveVersion } from './draft/draft-state';
import { readDrafts, removeDraft, type StoredDraft } from './draft/draft-storage';
import type { DraftStore } from './draft/draft-store';
import { useDraftState } from './use-draft-store';

/** Offers the edits that another tab left unsaved, once this one has none of its own. */
export function OtherDrafts({ store }: { store: DraftStore }): ReactNode {
  const state = useDraftState(store);
  const readOthers = (): StoredDraft<DraftState>[] => readDrafts<DraftState>(store.agentId).others;
  const [others, reread] = useReducer(readOthers, undefined, readOthers);
  useEffect(() => {
    addEventListener('storage', reread);
    return () => removeEventListener('storage', reread);
  }, []);
  if (isDirty(state)) return null;

  const left = others
    .map((other) => ({
      ...other,
      state: receiveVersion(other.state, { ...toPurpose(state.base), version: state.version }),
    }))
    .find((other) => isDirty(other.state));
  if (!left) return null;

  const forget = (): void => {
    removeDraft(left);
    reread();
  };
  const restore = (): void => {
    store.update(() => left.state);
    forget();
  };

  return (
    <Notice
      tone="accent"
      title="There are unsaved changes from another tab"
      actions={
        <>
          <Button size="sm" variant="ghost" onClick={forget}>
            Discard them
          </Button>
          <Button size="sm" onClick={restore}>
            Restore
          </Button>
        </>
      }
    >
      Last edited <RelativeTime time={left.editedAt} />.
    </Notice>
  );
}
