import { useSyncExternalStore } from 'react';
import { readDrafts, writeDraft } from '@/components/purpose/draft/draft-storage';
import type { ToolDraft } from './tool-draft';

/** Each with the name of the saved tool, or `NEW_TOOL`. */
export type DraftEntries = [id: string, draft: ToolDraft][];

export interface ToolDrafts {
  storageName: string;
  /** Always the latest, in a callback too. */
  read(): ReadonlyMap<string, ToolDraft>;
  put(id: string, draft: ToolDraft | undefined): void;
}

type Store = ToolDrafts & { subscribe(listener: () => void): () => void };

const stores = new Map<string, Store>();

function createStore(storageName: string): Store {
  const changes = new EventTarget();
  let drafts = new Map(readDrafts<DraftEntries>(storageName).own?.state);
  let isKept = true;
  addEventListener('beforeunload', (event) => isKept || event.preventDefault());
  return {
    storageName,
    read: () => drafts,
    put(id, draft) {
      drafts = new Map(drafts);
      if (draft) drafts.set(id, draft);
      else drafts.delete(id);
      isKept = writeDraft(storageName, drafts.size > 0 ? [...drafts] : undefined) || drafts.size === 0;
      changes.dispatchEvent(new Event('change'));
    },
    subscribe(listener) {
      changes.addEventListener('change', listener);
      return () => changes.removeEventListener('change', listener);
    },
  };
}

/** One agent's unsaved tools in this tab. They outlive the page, and are copied to browser storage. */
export function useToolDrafts(agentId: string): ToolDrafts {
  const store = stores.get(agentId) ?? createStore(`tools.${agentId}`);
  stores.set(agentId, store);
  useSyncExternalStore(store.subscribe, store.read);
  return store;
}
