import { SIGNALS_MISSED } from '@/db/write';
import { defineAgentOperation, responseSchema } from '@/lib/api/operation';
import { liveTopic } from './announce';
import { eventStream } from './event-stream';

const QUIET_MS = 250;

export const watchAgent = defineAgentOperation({
  name: 'watch_agent',
  summary: 'Stream server-sent events, each a list of the subjects that have just changed, such as "subscribers".',
  access: 'owner',
  http: { method: 'GET', path: '/live' },
  input: {},
  output: responseSchema,
  async run({ store, agent }) {
    return eventStream(({ send, end }) => {
      const changed = new Set<string>();
      // The reader connects again, and then reads everything afresh.
      const stopWatchingGaps = store.onSignal(SIGNALS_MISSED.topic, end);
      const stopWatching = store.onSignal(liveTopic(agent.id), (subject) => {
        if (changed.size === 0) {
          setTimeout(() => {
            send([...changed]);
            changed.clear();
          }, QUIET_MS).unref();
        }
        changed.add(subject);
      });
      return () => {
        stopWatching();
        stopWatchingGaps();
      };
    });
  },
});
