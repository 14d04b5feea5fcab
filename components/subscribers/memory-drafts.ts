import type { Who } from './subscriber-detail';

/** Memory that was edited and not saved, by `draftKey`. It lasts while the owner moves between pages. */
export const memoryDrafts = new Map<string, { text: string; basedOn: string }>();

export function draftKey(who: Who): string {
  return `${who.agent}/${who.subscriber_id}`;
}

globalThis.addEventListener?.('beforeunload', (event) => memoryDrafts.size > 0 && event.preventDefault());
