import { type Statement, WriteConflict } from '../write';

const UNIQUE_VIOLATION = '23505';
const FOREIGN_KEY_VIOLATION = '23503';
const DEADLOCK = '40P01';

/** Runs statements in an open transaction. `run` answers with the number of rows changed. */
export async function runStatements(
  statements: Statement[],
  run: (statement: Statement) => Promise<number>,
): Promise<void> {
  for (const statement of statements) {
    const changes = await run(statement).catch((error: Error & { code?: string }) => {
      const isConflict = [UNIQUE_VIOLATION, FOREIGN_KEY_VIOLATION, DEADLOCK].includes(error.code ?? '');
      throw isConflict ? new WriteConflict(error.message) : error;
    });
    if (statement.isGuard && changes === 0) throw new WriteConflict();
  }
}
