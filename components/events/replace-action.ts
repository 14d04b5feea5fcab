import { dequal } from 'dequal';
import { ApiError, callOperation } from '@/components/api/call-operation';
import type { Action, EventsSection } from '@/lib/events/action';

/**
 * Saves, adds or deletes one action on top of the latest section, so that changes to the others are kept. It is
 * refused unless what it replaces is still `seen`.
 */
export async function replaceAction(agent: string, seen?: Action, next?: Action): Promise<EventsSection> {
  const { actions, version } = await callOperation('get_events', { agent });
  const current = actions.find(({ key }) => key === (seen ?? next)?.key);
  if (!dequal(current, seen)) {
    throw new ApiError('conflict', seen ? 'It has just been changed elsewhere.' : 'Another action has this name.');
  }
  const replacement = next ? [next] : [];
  const changed = current
    ? actions.flatMap((old) => (old === current ? replacement : old))
    : [...actions, ...replacement];
  return callOperation('put_events', { agent, actions: changed, version });
}
