import { and, eq } from 'drizzle-orm';
import { z } from 'zod';
import { defineAgentOperation } from '@/lib/api/operation';
import { PLACE_METRIC } from '@/lib/overview/standing-tallies';

export const countSubscribers = defineAgentOperation({
  name: 'count_subscribers',
  summary: 'Count the subscribers, in all and in each stage.',
  access: 'owner',
  http: { method: 'GET', path: '/subscriber-counts' },
  input: {},
  output: z.object({
    total: z.int(),
    by_stage: z.record(z.string(), z.int()).describe('With _completed for those who are.'),
  }),
  async run({ store: { db, tables }, agent }) {
    const { tallies } = tables;
    const places = await db
      .select()
      .from(tallies)
      .where(and(eq(tallies.agentId, agent.id), eq(tallies.metric, PLACE_METRIC)));
    return {
      total: places.reduce((sum, { count }) => sum + count, 0),
      by_stage: Object.fromEntries(places.map(({ subject, count }) => [subject, count])),
    };
  },
});
