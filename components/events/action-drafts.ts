import { dequal } from 'dequal';
import { readDrafts, writeDraft } from '@/components/purpose/draft/draft-storage';
import type { Action } from '@/lib/events/action';

/** An action as it stands in its editor. */
export interface ActionDraft {
  /** The saved action's key, or the first that a new one had. */
  id: string;
  /** What was saved when editing began. Absent for a new action. */
  base?: Action;
  action: Action;
}

/** One agent's unsaved actions in this tab. They outlive the page that shows them, and are copied to browser storage. */
export class ActionDrafts {
  readonly storageName: string;
  private drafts: ActionDraft[];
  private isKept = true;
  private readonly listeners = new Set<() => void>();

  constructor(agentId: string) {
    this.storageName = `events.${agentId}`;
    this.drafts = readDrafts<ActionDraft[]>(this.storageName).own?.state ?? [];
    addEventListener('beforeunload', (event) => this.isKept || event.preventDefault());
  }

  readonly list = (): ActionDraft[] => this.drafts;

  readonly subscribe = (listener: () => void): (() => void) => {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  };

  find(id: string): ActionDraft | undefined {
    return this.drafts.find((draft) => draft.id === id);
  }

  /** A draft that is the same as its base is none. */
  put(draft: ActionDraft): void {
    if (dequal(draft.action, draft.base)) this.remove(draft.id);
    else if (this.find(draft.id)) this.replace(this.drafts.map((old) => (old.id === draft.id ? draft : old)));
    else this.replace([...this.drafts, draft]);
  }

  remove(id: string): void {
    this.replace(this.drafts.filter((draft) => draft.id !== id));
  }

  private replace(drafts: ActionDraft[]): void {
    this.drafts = drafts;
    const unsaved = drafts.length > 0 ? drafts : undefined;
    this.isKept = writeDraft(this.storageName, unsaved) || !unsaved;
    for (const listener of this.listeners) listener();
  }
}

const draftsByAgent = new Map<string, ActionDrafts>();

export function draftsOf(agentId: string): ActionDrafts {
  const drafts = draftsByAgent.get(agentId) ?? new ActionDrafts(agentId);
  draftsByAgent.set(agentId, drafts);
  return drafts;
}
