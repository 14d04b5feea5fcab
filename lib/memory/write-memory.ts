import { eq, sql } from 'drizzle-orm';
import { excluded, placeholders, prepareWrite } from '@/db/prepare';
import { guard, retryOnConflict, type Write } from '@/db/write';
import type { AgentContext } from '@/lib/common/context';
import { Refusal } from '@/lib/common/errors';
import type { JsonObject } from '@/lib/common/json';
import { truncate } from '@/lib/common/text';
import { announce } from '@/lib/live/announce';
import { isStored, loadSubscriber, subscriberWrites } from '@/lib/subscribers/subscriber';
import { findRoundedInteger } from './find-rounded-integer';
import { type Memory, readMemory } from './read-memory';

const MAX_MEMORY_BYTES = 5 * 1024 * 1024;

const upsertMemory = prepareWrite<Memory>(({ db, tables: { memories } }) =>
  db
    .insert(memories)
    .values(placeholders('subscriberId', 'revision', 'data'))
    .onConflictDoUpdate({
      target: memories.subscriberId,
      set: { revision: excluded('revision'), data: excluded('data') },
      setWhere: eq(sql`${memories.revision} + 1`, excluded('revision')),
    }),
);

/** Only top-level keys merge. Deeper, a new booking would inherit the old one's `confirmed`. */
export function mergeMemory(stored: JsonObject, changes: JsonObject): JsonObject {
  return { ...stored, ...changes };
}

/** Replaces a memory's data. It conflicts if the memory has changed since it was read. */
export function memoryWrites({ store, agent }: AgentContext, memory: Memory, data: JsonObject): Write[] {
  if (Buffer.byteLength(JSON.stringify(data)) > MAX_MEMORY_BYTES) {
    throw new Refusal('too_large', "data: a subscriber's memory may hold at most 5 MB");
  }
  const rounded = findRoundedInteger(data)?.join('.');
  if (rounded !== undefined) {
    throw new Refusal(
      'invalid_input',
      `data.${truncate(rounded, 200)}: a whole number past 2^53 loses digits. Send it as text.`,
    );
  }
  return [
    guard(upsertMemory(store, { ...memory, revision: memory.revision + 1, data })),
    announce(agent.id, 'subscribers'),
  ];
}

/** Takes the id that callers use, and creates the subscriber on first use. Returns the whole memory as stored. */
export function writeMemory(
  context: AgentContext,
  externalId: string,
  changes: JsonObject,
  mode: 'replace' | 'merge',
): Promise<JsonObject> {
  return retryOnConflict(async () => {
    const subscriber = await loadSubscriber(context, externalId);
    const memory = await readMemory(context, subscriber.id);
    const data = mode === 'merge' ? mergeMemory(memory.data, changes) : changes;
    await context.store.commit([
      ...(isStored(subscriber) ? [] : subscriberWrites(context, subscriber)),
      ...memoryWrites(context, memory, data),
    ]);
    return data;
  });
}
