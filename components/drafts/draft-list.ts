import { KeptStore } from './kept-store';
import { useStore } from './store';

type DraftEntries<Draft> = [id: string, draft: Draft][];

/** The unsaved edits of things that are each saved alone, such as actions and tools. */
export class DraftList<Draft> extends KeptStore<DraftEntries<Draft>> {
  constructor(name: string) {
    super(
      name,
      (kept = []) => kept,
      (entries) => entries.length > 0,
    );
  }

  find(id: string): Draft | undefined {
    return new Map(this.getState()).get(id);
  }

  put(id: string, draft: Draft): void {
    this.update((entries) => [...new Map(entries).set(id, draft)]);
  }

  remove(id: string): void {
    this.update((entries) => entries.filter(([other]) => other !== id));
  }
}

const lists = new Map<string, unknown>();

/** This tab's list of that name. The component renders again when it changes. */
export function useDraftList<Draft>(name: string): DraftList<Draft> {
  if (!lists.has(name)) lists.set(name, new DraftList(name));
  const list = lists.get(name) as DraftList<Draft>;
  useStore(list);
  return list;
}
