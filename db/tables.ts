import { agentTables } from './schema/agents';
import { conversationTables } from './schema/conversations';
import { eventTables } from './schema/events';
import { importTables } from './schema/imports';
import { installationTables } from './schema/installation';
import { jobTables } from './schema/jobs';
import { modelTables } from './schema/models';
import { ownerTables } from './schema/owners';
import { runTables } from './schema/runs';
import { sessionTables } from './schema/sessions';
import { subscriberTables } from './schema/subscribers';
import { toolTables } from './schema/tools';
import type { TableKit } from './table-kit';

/** Every table, each after the ones that it refers to. */
export function buildTables(kit: TableKit) {
  const agents = agentTables(kit);
  const subscribers = subscriberTables(kit, agents);
  const conversations = conversationTables(kit, { ...agents, ...subscribers });
  const parents = { ...agents, ...subscribers, ...conversations };
  return {
    ...installationTables(kit),
    ...ownerTables(kit),
    ...jobTables(kit),
    ...parents,
    ...importTables(kit, parents),
    ...toolTables(kit, parents),
    ...modelTables(kit),
    ...eventTables(kit, parents),
    ...sessionTables(kit, parents),
    ...runTables(kit, parents),
  };
}

export type Tables = ReturnType<typeof buildTables>;
export type Row<Name extends keyof Tables> = Tables[Name]['$inferSelect'];
