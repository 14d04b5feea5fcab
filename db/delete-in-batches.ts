import { and, inArray, type SQL } from 'drizzle-orm';
import type { SQLiteColumn, SQLiteTable } from 'drizzle-orm/sqlite-core';
import type { Store } from './store';

const ROWS_AT_A_TIME = 200;

/** Deletes any number of rows a few at a time, so that no verdict waits behind one long commit. */
export async function deleteInBatches(
  { db, commit }: Store,
  table: SQLiteTable & { id: SQLiteColumn },
  condition: SQL | undefined,
  signal?: AbortSignal,
): Promise<void> {
  for (;;) {
    signal?.throwIfAborted();
    const rows = await db.select({ id: table.id }).from(table).where(condition).limit(ROWS_AT_A_TIME);
    if (rows.length === 0) return;
    const ids = rows.map(({ id }) => id);
    // A row may have changed since the read.
    await commit([db.delete(table).where(and(inArray(table.id, ids), condition))]);
  }
}
