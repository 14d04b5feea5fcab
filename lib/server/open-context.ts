import { mkdirSync } from 'node:fs';
import { pino } from 'pino';
import { openStore } from '@/db/open-store';
import type { Context } from '@/lib/common/context';
import { createTableQueue } from '@/lib/jobs/table-queue';
import { createSandbox } from '@/lib/sandbox/create-sandbox';
import type { Settings } from '@/lib/settings/read-settings';
import { openVault } from '@/lib/settings/vault';

export async function openContext(
  settings: Settings,
  given: Partial<Pick<Context, 'store' | 'clock'>> = {},
): Promise<Context> {
  mkdirSync(settings.dataDir, { recursive: true, mode: 0o700 });
  const store = given.store ?? (await openStore(settings));
  const clock = given.clock ?? { now: Date.now };
  return {
    settings,
    store,
    clock,
    sandbox: createSandbox(),
    jobs: createTableQueue(store, clock),
    vault: openVault(settings.dataDir),
    log: pino({ level: settings.logLevel }),
  };
}

export async function closeContext({ sandbox, store }: Context): Promise<void> {
  await sandbox.close();
  await store.close();
}
