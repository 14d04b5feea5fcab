import type { Logger } from 'pino';
import type { Store } from '@/db/store';
import type { Agent } from '@/lib/agents/agent';
import type { JobQueue } from '@/lib/jobs/job';
import type { Sandbox } from '@/lib/sandbox/sandbox';
import type { Settings } from '@/lib/settings/read-settings';
import type { Vault } from '@/lib/settings/vault';
import type { Clock } from './time';

/** Everything outside itself that the product's logic uses. */
export interface Context {
  settings: Settings;
  store: Store;
  clock: Clock;
  sandbox: Sandbox;
  jobs: JobQueue;
  vault: Vault;
  log: Logger;
}

export interface AgentContext extends Context {
  agent: Agent;
}
