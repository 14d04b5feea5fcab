import pg from 'pg';
import { DatabaseUnreachable, type Statement, WriteConflict } from '../write';
import { runStatements } from './run-statements';

/** All the statements go out at once, so a transaction of any size takes two round trips. */
async function runAndCommit(client: pg.PoolClient, statements: Statement[]): Promise<void> {
  const all = [{ sql: 'begin', params: [] }, ...statements];
  const { stream } = client.connection;
  stream.cork();
  const sent = all.map(({ name, sql, params }) => client.query({ name, text: sql, values: params }));
  stream.uncork();
  await Promise.allSettled(sent);
  await runStatements(all, async () => (await sent.shift())?.rowCount ?? 0);
  await client.query('commit');
}

/** Whether PostgreSQL turned the transaction down, as against going away in the middle of it. */
function wasRefused(error: unknown): boolean {
  return error instanceof WriteConflict || (error instanceof pg.DatabaseError && error.severity === 'ERROR');
}

export async function transact(pool: pg.Pool, statements: Statement[]): Promise<void> {
  let client: pg.PoolClient | undefined;
  try {
    client = await pool.connect();
    await runAndCommit(client, statements);
    client.release();
  } catch (cause) {
    if (!client || !wasRefused(cause)) {
      client?.release(true);
      throw new DatabaseUnreachable('PostgreSQL did not answer.', { cause });
    }
    client.release(await client.query('rollback').then(() => false, Boolean));
    throw cause;
  }
}
