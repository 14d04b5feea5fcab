export interface StoredDraft<State> {
  key: string;
  editedAt: number;
  state: State;
}

const TAB = 'goalkeeper.tab';
let tab: string | undefined;

/** Survives a reload. It is in session storage only between pages, so that a duplicated tab does not inherit it. */
function tabId(): string {
  if (tab) return tab;
  const id = sessionStorage.getItem(TAB) ?? String(Math.random()).slice(2);
  sessionStorage.removeItem(TAB);
  addEventListener('pagehide', () => sessionStorage.setItem(TAB, id));
  addEventListener('pageshow', () => sessionStorage.removeItem(TAB));
  tab = id;
  return id;
}

function prefixOf(name: string): string {
  return `goalkeeper.draft.${name}/`;
}

/** Each tab has its own entry, so none overwrites another's work. False when the browser refused to keep it. */
export function writeDraft(name: string, state: object | undefined): boolean {
  try {
    const key = prefixOf(name) + tabId();
    if (state) localStorage.setItem(key, JSON.stringify({ key, editedAt: Date.now(), state }));
    else localStorage.removeItem(key);
    return true;
  } catch {
    return false;
  }
}

/** This tab's draft, and those of other tabs, open or closed, newest first. */
export function readDrafts<State>(name: string): { own?: StoredDraft<State>; others: StoredDraft<State>[] } {
  try {
    const ownKey = prefixOf(name) + tabId();
    const drafts = Object.keys(localStorage)
      .filter((key) => key.startsWith(prefixOf(name)))
      .map((key): StoredDraft<State> => JSON.parse(localStorage[key]))
      .sort((a, b) => b.editedAt - a.editedAt);
    return { own: drafts.find(({ key }) => key === ownKey), others: drafts.filter(({ key }) => key !== ownKey) };
  } catch {
    return { others: [] };
  }
}

export function removeDraft({ key }: StoredDraft<unknown>): void {
  localStorage.removeItem(key);
}
