import { appendFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import type { Database } from 'better-sqlite3';

/** Copies the database as it is at one moment, while others go on writing. The file appears whole or not at all. */
export function writeSnapshot(connection: Database, file: string): void {
  const partial = `${file}.partial`;
  try {
    writeFileSync(partial, '', { mode: 0o600 });
    connection.prepare('vacuum into ?').run(partial);
    appendFileSync(partial, '', { flush: true });
    renameSync(partial, file);
  } finally {
    rmSync(partial, { force: true });
  }
}
