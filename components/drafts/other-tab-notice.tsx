import { type ReactNode, useEffect, useReducer } from 'react';
import { Button } from '@/components/ui/button';
import { Notice } from '@/components/ui/notice';
import { RelativeTime } from '@/components/ui/relative-time';
import { readDrafts, removeDraft, type StoredDraft } from './draft-storage';
import type { KeptStore } from './kept-store';
import { useStore } from './store';

type Props<State extends object> = {
  store: KeptStore<State>;
  title: string;
  /** This tab's state with the other's edits, or nothing if they add nothing or would replace an edit made here. */
  combine: (own: State, other: State) => State | undefined;
  describe?: (other: State) => string;
};

/** Offers what another tab, open or closed, has left unsaved. */
export function OtherTabNotice<State extends object>({ store, title, combine, describe }: Props<State>): ReactNode {
  const own = useStore(store);
  const readOthers = (): StoredDraft<State>[] => readDrafts<State>(store.name).others;
  const [others, reread] = useReducer(readOthers, undefined, readOthers);
  useEffect(() => {
    addEventListener('storage', reread);
    return () => removeEventListener('storage', reread);
  }, []);

  const left = others.find(({ state }) => combine(own, state));
  if (!left) return null;

  const forget = (): void => {
    removeDraft(left);
    reread();
  };
  const restore = (): void => {
    store.update((latest) => combine(latest, left.state) ?? latest);
    forget();
    store.write();
  };

  return (
    <Notice
      tone="accent"
      title={title}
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
      {describe ? `${describe(left.state)}, last` : 'Last'} edited <RelativeTime time={left.editedAt} />.
    </Notice>
  );
}
