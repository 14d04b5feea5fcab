import { type ReactNode, useState } from 'react';
import { readDrafts, removeDraft } from '@/components/purpose/draft/draft-storage';
import { Button } from '@/components/ui/button';
import { Notice } from '@/components/ui/notice';
import { RelativeTime } from '@/components/ui/relative-time';
import type { ActionDraft, ActionDrafts } from './action-drafts';

/** Offers the actions that another tab left unsaved, unless this one has edits of its own to any of them. */
export function OtherActionDrafts({ drafts }: { drafts: ActionDrafts }): ReactNode {
  const [[left, ...rest], setOthers] = useState(() => readDrafts<ActionDraft[]>(drafts.storageName).others);
  if (!left || left.state.some(({ id }) => drafts.find(id))) return null;

  const settle = (restored: ActionDraft[]): void => {
    for (const draft of restored) drafts.put(draft);
    removeDraft(left);
    setOthers(rest);
  };

  return (
    <Notice
      tone="accent"
      title="Another tab left unsaved actions"
      actions={
        <>
          <Button size="sm" variant="ghost" onClick={() => settle([])}>
            Discard them
          </Button>
          <Button size="sm" onClick={() => settle(left.state)}>
            Restore
          </Button>
        </>
      }
    >
      {left.state.map(({ action }) => action.key).join(', ')}, last edited <RelativeTime time={left.editedAt} />.
    </Notice>
  );
}
