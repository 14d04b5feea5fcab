import { openStore } from '@/db/open-store';
import type { Context } from '@/lib/common/context';
import { openQueue } from '@/lib/jobs/open-queue';
import { createLog } from '@/lib/operating/create-log';
import { createSandbox } from '@/lib/sandbox/create-sandbox';
import { prepareDataFolder } from '@/lib/settings/prepare-data-folder';
import type { Settings } from '@/lib/settings/read-settings';
import { establishKey } from '@/lib/settings/secret-key';
import { createVault } from '@/lib/settings/vault';

export async function openContext(
  settings: Settings,
  given: Partial<Pick<Context, 'store' | 'clock'>> = {},
): Promise<Context> {
  prepareDataFolder(settings.dataDir);
  const log = createLog(settings.logLevel);
  const store = given.store ?? (await openStore(settings, log));
  const clock = given.clock ?? { now: Date.now };
  const vault = createVault(await establishKey(store, settings));
  return { settings, store, clock, sandbox: createSandbox(), jobs: await openQueue(store, clock), vault, log };
}

export async function closeContext({ sandbox, store }: Context): Promise<void> {
  await sandbox.close();
  await store.close();
}
