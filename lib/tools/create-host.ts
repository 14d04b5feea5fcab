import type { AgentContext } from '@/lib/common/context';
import type { JsonObject } from '@/lib/common/json';
import { readMemory } from '@/lib/memory/read-memory';
import type { Host } from '@/lib/sandbox/sandbox';

/** Whose data the tools work on, and whether they may change it. */
export interface ToolScope {
  /** Our id of the subscriber. Absent for a visitor and in a Test. */
  subscriberId?: string;
  /** Stands in for a subscriber's memory in a Test. */
  sampleMemory?: JsonObject;
  /** False for a check, which must not write the record that it verifies. */
  canWrite: boolean;
}

export function createHost(context: AgentContext, { subscriberId, sampleMemory }: ToolScope): Host {
  return async (call): Promise<JsonObject | null> => {
    if (call.kind === 'audit') return null;
    if (call.kind === 'fetch') throw new Error('fetch is not available');
    if (call.name !== 'get_user_memory') return { error: `There is no tool named ${call.name}.` };
    return { data: subscriberId ? (await readMemory(context, subscriberId)).data : (sampleMemory ?? {}) };
  };
}
