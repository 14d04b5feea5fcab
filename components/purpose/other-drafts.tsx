import { type ReactNode, useState } from 'react';
import { Button } from '@/components/ui/button';
import { Notice } from '@/components/ui/notice';
import { RelativeTime } from '@/components/ui/relative-time';
import { toPurpose } from './draft/draft';
import { type DraftState, isDirty, receiveVersion } from './draft/draft-state';
import { readDrafts, removeDraft } from './draft/draft-storage';
import type { DraftStore } from './draft/draft-store';
import { useDraftState } from './use-draft-store';

/** Offers the edits that another tab left unsaved, once this one has none of its own. */
export function OtherDrafts({ store }: { store: DraftStore }): ReactNode {
  const state = useDraftState(store);
  const [[left, ...rest], setOthers] = useState(() => readDrafts<DraftState>(store.agentId).others);
  if (!left || isDirty(state)) return null;
  const restored = receiveVersion(left.state, { ...toPurpose(state.base), version: state.version });
  if (!isDirty(restored)) return null;

  const forget = (): void => {
    removeDraft(left);
    setOthers(rest);
  };
  const restore = (): void => {
    store.update(() => restored);
    forget();
  };

  return (
    <Notice
      tone="accent"
      title="Another tab left unsaved changes"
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
