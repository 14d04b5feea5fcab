import { openStore } from '@/db/open-store';
import { createStore } from '@/db/store';

/** The database that this test project runs on. */
export async function openTestStore(settings) {
  if (process.env.TEST_DATABASE !== 'pglite') return openStore(settings);
  const { openPglite } = await import('./open-pglite');
  return createStore(await openPglite());
}
