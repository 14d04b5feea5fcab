import { cpSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Database from 'better-sqlite3';
import { drizzle } from 'drizzle-orm/better-sqlite3';
import { migrate } from 'drizzle-orm/better-sqlite3/migrator';
import { expect, test } from 'vitest';
import { scratchFolder } from '@/test/scratch-folder';
import { migrationsOf } from '../migration-plan';
import { openSqlite } from './open-sqlite';

/** A database as the release before the last migration left it. */
function writeEarlierDatabase(file) {
  const migrationsFolder = scratchFolder();
  cpSync(migrationsOf('sqlite').migrationsFolder, migrationsFolder, { recursive: true });
  const journalFile = join(migrationsFolder, 'meta/_journal.json');
  const journal = JSON.parse(readFileSync(journalFile, 'utf8'));
  writeFileSync(journalFile, JSON.stringify({ ...journal, entries: journal.entries.slice(0, -1) }));
  const connection = new Database(file);
  migrate(drizzle(connection), { migrationsFolder });
  connection.exec("insert into agents (id, name, sample, created_at) values ('1', 'clinic', 0, 0)").close();
}

function inspect(file) {
  const connection = new Database(file);
  const [names, migrations] = ['select name from agents', 'select hash from __drizzle_migrations'].map((query) =>
    connection.prepare(query).pluck().all(),
  );
  connection.close();
  return { names, migrations: migrations.length };
}

test('a database is copied before it is migrated, and not otherwise', async () => {
  const folder = scratchFolder();
  const file = join(folder, 'old.db');
  writeEarlierDatabase(file);
  const before = inspect(file);
  for (const name of ['old.db', 'old.db', 'new.db', 'new.db']) await openSqlite(join(folder, name)).close();

  const copies = readdirSync(folder).filter((name) => name.includes('before-upgrade'));
  expect(copies).toEqual([expect.stringMatching(/^old\.db\.before-upgrade-\d+$/)]);
  expect(statSync(join(folder, copies[0])).mode & 0o777).toBe(0o600);
  expect(inspect(join(folder, copies[0]))).toEqual(before);
  expect(inspect(file)).toEqual({ names: ['clinic'], migrations: before.migrations + 1 });
});
