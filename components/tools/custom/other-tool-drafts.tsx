import { type ReactNode, useState } from 'react';
import { readDrafts, removeDraft } from '@/components/purpose/draft/draft-storage';
import { Button } from '@/components/ui/button';
import { Notice } from '@/components/ui/notice';
import type { DraftEntries, ToolDrafts } from './use-tool-drafts';

/** Offers what another tab left unsaved, unless that would replace an edit made in this one. */
export function OtherToolDrafts({ drafts }: { drafts: ToolDrafts }): ReactNode {
  const [others, setOthers] = useState(() => readDrafts<DraftEntries>(drafts.storageName).others);
  const left = others.find(({ state }) => state.every(([id]) => !drafts.read().has(id)));
  if (!left) return null;

  const keep = (entries: DraftEntries): void => {
    for (const entry of entries) drafts.put(...entry);
    removeDraft(left);
    setOthers(others.filter((other) => other !== left));
  };
  const actions = (
    <>
      <Button size="sm" variant="ghost" onClick={() => keep([])}>
        Discard them
      </Button>
      <Button size="sm" onClick={() => keep(left.state)}>
        Restore
      </Button>
    </>
  );

  return (
    <Notice tone="accent" title="Another tab left unsaved tools" actions={actions}>
      {left.state.map(([, { name }]) => name || 'A new tool').join(', ')}
    </Notice>
  );
}
