import { defineAgentOperation } from '@/lib/api/operation';
import { pageInput, pageSchema } from '@/lib/common/paging';
import { filterInput } from './filters/filter-input';
import { findSubscribers } from './filters/find-subscribers';
import { subscriberWithGoalsSchema, withGoals } from './with-goals';

export const listSubscribers = defineAgentOperation({
  name: 'list_subscribers',
  summary: 'List subscribers with their progress, newest first.',
  access: 'owner',
  http: { method: 'GET', path: '/subscribers' },
  input: { ...filterInput, ...pageInput },
  output: pageSchema(subscriberWithGoalsSchema).extend({ match: filterInput.match.unwrap() }),
  async run(context, { cursor, limit, ...filter }) {
    const page = await findSubscribers(context, filter, { cursor, limit });
    return { ...page, items: await withGoals(context, page.items) };
  },
});
