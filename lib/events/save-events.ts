import { and, eq } from 'drizzle-orm';
import { guard, retryOnConflict, type Write } from '@/db/write';
import type { AgentContext } from '@/lib/common/context';
import { Refusal } from '@/lib/common/errors';
import { announce } from '@/lib/live/announce';
import type { Action, EventsSection } from './action';
import { eventsByAgent, readEvents } from './read-events';
import { validateActions } from './validate-actions';

/**
 * Validates actions against `context.agent.purpose`, which need not be stored yet, and gives the next version with the
 * writes that store it. They conflict if another save gets in first. With `basedOn`, only over that version.
 */
export async function prepareEvents(
  context: AgentContext,
  drafts: Action[],
  basedOn?: number,
): Promise<{ section: EventsSection; writes: Write[] }> {
  const { store, agent } = context;
  const { eventSections } = store.tables;
  const saved = await readEvents(store, agent.id);
  if (basedOn !== undefined && basedOn !== saved.version) {
    throw new Refusal(
      'conflict',
      `version: this is based on version ${basedOn} of the events, but they are at version ${saved.version}. Read that, and apply your change to it.`,
    );
  }

  const actions = await validateActions(context, agent.purpose, drafts, saved.actions);
  const section = { actions, version: saved.version + 1 };
  const isUnchanged = and(eq(eventSections.agentId, agent.id), eq(eventSections.version, saved.version));
  const write =
    saved.version === 0
      ? store.db.insert(eventSections).values({ agentId: agent.id, ...section })
      : guard(store.db.update(eventSections).set(section).where(isUnchanged));
  return { section, writes: [write, eventsByAgent.invalidation, announce(agent.id, 'events')] };
}

export function saveEvents(context: AgentContext, drafts: Action[], basedOn?: number): Promise<EventsSection> {
  return retryOnConflict(async () => {
    const { section, writes } = await prepareEvents(context, drafts, basedOn);
    await context.store.commit(writes);
    return section;
  });
}
