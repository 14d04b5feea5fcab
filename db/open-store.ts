import { join } from 'node:path';
import { openSqlite } from './sqlite/open-sqlite';
import { createStore, type Store } from './store';

export async function openStore({ dataDir }: { dataDir: string }): Promise<Store> {
  return createStore(openSqlite(join(dataDir, 'goalkeeper.db')));
}
