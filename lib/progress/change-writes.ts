import { and, eq, sql } from 'drizzle-orm';
import { excluded, placeholders, prepareWrite } from '@/db/prepare';
import type { Row } from '@/db/tables';
import type { Write } from '@/db/write';
import type { AgentContext } from '@/lib/common/context';
import { dayOf } from '@/lib/common/time';
import { visitorCheckWrites } from '@/lib/conversations/audit-writes';
import { actionWrites } from '@/lib/events/action-writes';
import { progressEvents } from '@/lib/events/progress-events';
import { overviewWrites } from '@/lib/overview/overview-writes';
import { statusTallies } from '@/lib/overview/standing-tallies';
import { recordingWrites } from '@/lib/runs/recording-writes';
import { toTimelineEntry } from '@/lib/subscribers/timeline-entry';
import { timelineWrite } from '@/lib/subscribers/timeline-write';
import { participantWrites } from './participant';
import type { ProgressChange, StateChange } from './progress-change';

type StateRow = Row<'goalStates'>;

const upsertState = prepareWrite<StateRow>(({ db, tables: { goalStates } }) =>
  db
    .insert(goalStates)
    .values(placeholders('subscriberId', 'stage', 'goal', 'agentId', 'status', 'source', 'day', 'state'))
    .onConflictDoUpdate({
      target: [goalStates.subscriberId, goalStates.stage, goalStates.goal],
      set: { status: excluded('status'), source: excluded('source'), day: excluded('day'), state: excluded('state') },
    }),
);

const deleteState = prepareWrite<Pick<StateRow, 'subscriberId' | 'stage' | 'goal'>>(({ db, tables: { goalStates } }) =>
  db
    .delete(goalStates)
    .where(
      and(...(['subscriberId', 'stage', 'goal'] as const).map((name) => eq(goalStates[name], sql.placeholder(name)))),
    ),
);

function stateWrites({ store, agent }: AgentContext, subscriberId: string, change: StateChange): Write[] {
  const { stage, goal, after } = change;
  return [
    after
      ? upsertState(store, {
          subscriberId,
          stage,
          goal,
          agentId: agent.id,
          status: after.status,
          source: after.source,
          day: dayOf(after.checkedAt),
          state: after,
        })
      : deleteState(store, { subscriberId, stage, goal }),
    ...statusTallies(agent.id, change),
  ];
}

/** Everything that follows from a change, for one commit, which conflicts if the participant has changed meanwhile. */
export async function changeWrites(context: AgentContext, change: ProgressChange): Promise<Write[]> {
  const { subscriber } = change.participant;
  const writes = participantWrites(context, change.participant, change.position);
  if (subscriber) {
    for (const stateChange of change.stateChanges) writes.push(...stateWrites(context, subscriber.id, stateChange));
    const entry = toTimelineEntry(change);
    if (entry) writes.push(timelineWrite(context, subscriber.id, entry));
  } else writes.push(...visitorCheckWrites(context, change));
  writes.push(...recordingWrites(context, change), ...overviewWrites(context, change));
  if (!change.isImport) writes.push(...(await actionWrites(context, change.participant, progressEvents(change))));
  return writes;
}
