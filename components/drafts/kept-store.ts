import { readDrafts, writeDraft } from './draft-storage';
import { Store } from './store';

/** A large draft takes a while to write, so that waits for a pause in typing. */
const PAUSE_MS = 500;

/** This tab's edits, copied to browser storage while they are unsaved. If that fails, leaving the page asks first. */
export class KeptStore<State extends object> extends Store<State> {
  private pendingWrite?: ReturnType<typeof setTimeout>;

  constructor(
    readonly name: string,
    start: (kept: State | undefined) => State,
    private readonly isUnsaved: (state: State) => boolean,
  ) {
    const kept = readDrafts<State>(name).own?.state;
    super(start(kept));
    if (kept) this.write();
    this.subscribe(() => {
      clearTimeout(this.pendingWrite);
      this.pendingWrite = setTimeout(() => this.write(), PAUSE_MS);
    });
    for (const turningAway of ['focusout', 'visibilitychange']) {
      document.addEventListener(turningAway, () => this.pendingWrite && this.write());
    }
    addEventListener('beforeunload', (event) => {
      if (!isUnsaved(this.getState()) && !this.pendingWrite) return;
      if (!this.write()) event.preventDefault();
    });
  }

  /** False when there are edits that would not survive closing the page. */
  write(): boolean {
    clearTimeout(this.pendingWrite);
    this.pendingWrite = undefined;
    const unsaved = this.isUnsaved(this.getState()) ? this.getState() : undefined;
    return writeDraft(this.name, unsaved) || !unsaved;
  }
}
