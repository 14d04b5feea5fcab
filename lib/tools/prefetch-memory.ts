import type { AgentContext } from '@/lib/common/context';
import { readSmallMemory } from '@/lib/memory/read-memory';
import type { Prefetched } from '@/lib/sandbox/sandbox';
import { getUserMemory } from './built-in/memory-tools';
import { readTools } from './read-tools';
import { isEnabled } from './tools-schema';

/** Runs that queue for a worker each hold theirs, and beside a larger one the trip saved is nothing. */
const MAX_PREFETCHED_BYTES = 32 * 1024;

/** What `get_user_memory` would reply now, for code that names it. Takes our id of the subscriber. */
export async function prefetchMemory(
  context: AgentContext,
  code: string,
  subscriberId: string | undefined,
): Promise<Prefetched | undefined> {
  const { name } = getUserMemory;
  if (!code.includes(name) || !isEnabled((await readTools(context)).tools, name)) return undefined;
  const data = subscriberId ? await readSmallMemory(context, subscriberId, MAX_PREFETCHED_BYTES) : {};
  return data && { call: { kind: 'tool', name, input: {} }, reply: { data } };
}
