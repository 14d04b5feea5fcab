import { useMemo, useSyncExternalStore } from 'react';
import type { Purpose } from '@/lib/purpose/purpose';
import { toDraft, toPurpose } from './draft/draft';
import { isDirty } from './draft/draft-state';
import { useDraftStore } from './use-draft-store';

export interface PurposeDraft {
  /** With the owner's unsaved edits. */
  purpose: Purpose;
  /** What those edits are based on, and its version. */
  saved: Purpose;
  version: number;
  isDirty: boolean;
  /** Puts another purpose on the page as an unsaved edit. Each of its checks must name its language. */
  replace(purpose: Purpose): void;
}

const NEVER = (): (() => void) => () => {};
const NOTHING = (): undefined => undefined;

/** The draft that the Purpose and Events pages edit, for other components to read or replace. Absent while it loads. */
export function usePurposeDraft(): PurposeDraft | undefined {
  const store = useDraftStore().data;
  const state = useSyncExternalStore(store?.subscribe ?? NEVER, store?.getState ?? NOTHING, NOTHING);
  return useMemo(
    () =>
      store &&
      state && {
        purpose: toPurpose(state.draft),
        saved: toPurpose(state.base),
        version: state.version,
        isDirty: isDirty(state),
        replace: (purpose) => store.edit((draft) => toDraft(purpose, [draft, state.base])),
      },
    [store, state],
  );
}
