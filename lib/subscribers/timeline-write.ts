import { placeholders, prepareWrite } from '@/db/prepare';
import type { Row } from '@/db/tables';
import type { Write } from '@/db/write';
import type { AgentContext } from '@/lib/common/context';
import type { TimelineEntry } from './timeline-entry';

const insertEntry = prepareWrite<Omit<Row<'timeline'>, 'id'>>(({ db, tables }) =>
  db.insert(tables.timeline).values(placeholders('subscriberId', 'agentId', 'kind', 'at', 'entry')),
);

export function timelineWrite(
  { store, clock, agent }: AgentContext,
  subscriberId: string,
  entry: TimelineEntry,
): Write {
  return insertEntry(store, { subscriberId, agentId: agent.id, kind: entry.kind, at: clock.now(), entry });
}
