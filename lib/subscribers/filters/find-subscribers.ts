import { and } from 'drizzle-orm';
import type { AgentContext } from '@/lib/common/context';
import { type Page, toPage } from '@/lib/common/paging';
import { PLACE_METRIC } from '@/lib/overview/standing-tallies';
import { ALL_TIME, addUp, sumTallies } from '@/lib/overview/sum-tallies';
import { locateGoal } from '@/lib/purpose/locate-goal';
import type { Subscriber } from '../subscriber';
import { byFigure } from './by-figure';
import { containing, startingWith } from './by-name';
import { byPlace } from './by-place';
import { byStatus } from './by-status';
import type { Filter } from './filter';
import { type FilterInput, periodOf } from './filter-input';

const MOST_TO_SCAN = 10_000;

export type Match = NonNullable<FilterInput['match']>;

/** Reads a page through the narrowest index, so that it costs the same however many subscribers there are. */
export async function findSubscribers(
  context: AgentContext,
  input: FilterInput,
  { cursor, limit }: { cursor?: string; limit: number },
): Promise<Page<Subscriber> & { match: Match }> {
  const { search, stage, goal, status, figure } = input;
  const period = periodOf(input);
  const places = await sumTallies(context, PLACE_METRIC, ALL_TIME);
  const everyone = addUp(places);
  const match = input.match ?? (everyone > MOST_TO_SCAN ? 'start' : 'anywhere');

  const inPlace = byPlace(context, stage, stage ? addUp(places.filter(({ subject }) => subject === stage)) : everyone);
  const filters: Filter[] = [];
  if (figure) filters.push(byFigure(context, figure, period));
  if (search) filters.push(match === 'start' ? startingWith(context, search) : containing(context, search));
  if (goal && status) {
    const found = locateGoal(context.agent.purpose, goal, input.goal_stage);
    filters.push(await byStatus(context, { stage: found.stage.key, goal, status, period }, everyone));
  }

  const leader = filters.find(({ walk, size = 0 }) => walk && size < inPlace.size) ?? inPlace;
  const all = [...filters, inPlace];
  const others = and(...all.filter((filter) => filter !== leader).map(({ condition }) => condition));
  // Knowing how many there are spares a walk to the end of the index in search of more.
  const mostRows = Math.min(limit + 1, ...all.flatMap(({ size }) => size ?? []));
  const rows = (mostRows > 0 && (await leader.walk?.(others, cursor, mostRows))) || [];
  const { items, next_cursor } = toPage(rows, limit, (row) => row.cursor);
  return { items: items.map(({ subscriber }) => subscriber), next_cursor, match };
}
