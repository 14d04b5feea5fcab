import { retryOnConflict } from '@/db/write';
import type { AgentContext } from '@/lib/common/context';
import { loadTools, type StoredTools } from './read-tools';
import type { Tools } from './tools-schema';
import { toolsWrites } from './tools-writes';

/** Applies a change to the newest version, so that edits to different tools never undo each other. */
export function changeTools(context: AgentContext, change: (stored: StoredTools) => Tools): Promise<void> {
  return retryOnConflict(async () => {
    const stored = await loadTools(context.store, context.agent.id);
    await context.store.commit(await toolsWrites(context, change(stored), stored));
  });
}
