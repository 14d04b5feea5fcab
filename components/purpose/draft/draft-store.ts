import type { Draft, SavedPurpose } from './draft';
import { type DraftState, isDirty, receiveVersion, startState, withDraft } from './draft-state';
import { readDrafts, writeDraft } from './draft-storage';

const WRITE_DELAY_MS = 250;

/** One agent's draft in this tab. It outlives the pages that show it, and is copied to browser storage. */
export class DraftStore {
  private state: DraftState;
  private readonly listeners = new Set<() => void>();
  private pendingWrite?: ReturnType<typeof setTimeout>;

  constructor(
    readonly agentId: string,
    saved: SavedPurpose,
  ) {
    const { own } = readDrafts<DraftState>(agentId);
    this.state = own ? receiveVersion(own.state, saved) : startState(saved);
    if (own) this.write();
    document.addEventListener('visibilitychange', () => this.pendingWrite && this.write());
    addEventListener('beforeunload', (event) => {
      if (!isDirty(this.state) && !this.pendingWrite) return;
      if (!this.write()) event.preventDefault();
    });
  }

  readonly getState = (): DraftState => this.state;

  readonly subscribe = (listener: () => void): (() => void) => {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  };

  update(change: (state: DraftState) => DraftState): void {
    const next = change(this.state);
    if (next === this.state) return;
    this.state = next;
    this.pendingWrite ??= setTimeout(() => this.write(), WRITE_DELAY_MS);
    for (const listener of this.listeners) listener();
  }

  edit(change: (draft: Draft) => Draft): void {
    this.update((state) => withDraft(state, change(state.draft)));
  }

  /** False when there are edits that would not survive closing the page. */
  private write(): boolean {
    clearTimeout(this.pendingWrite);
    this.pendingWrite = undefined;
    const unsaved = isDirty(this.state) ? this.state : undefined;
    return writeDraft(this.agentId, unsaved) || !unsaved;
  }
}
