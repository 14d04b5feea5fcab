import { PGlite } from '@electric-sql/pglite';
import { drizzle } from 'drizzle-orm/pglite';
import { migrate } from 'drizzle-orm/pglite/migrator';
import type { Driver } from '@/db/driver';
import { postgresKit } from '@/db/postgres/kit';
import { runStatements } from '@/db/postgres/run-statements';
import { buildTables } from '@/db/tables';
import { packagePath } from '@/lib/common/package-path';

/** PostgreSQL in this process, so that `npm test` holds the queries to both dialects with no server installed. */
export async function openPglite(folder?: string): Promise<Driver> {
  const client = await PGlite.create(folder);
  const db = drizzle(client, { casing: 'snake_case' });
  await migrate(db, { migrationsFolder: packagePath('db/migrations/postgres') });
  return {
    dialect: 'postgres',
    db,
    tables: buildTables(postgresKit),
    transact: (statements) =>
      client.transaction((transaction) =>
        runStatements(statements, async ({ sql, params }) => (await transaction.query(sql, params)).affectedRows),
      ),
    close: () => client.close(),
  };
}
