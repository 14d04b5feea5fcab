import { CircleCheck, Radio } from 'lucide-react';
import type { ReactNode } from 'react';
import { useOperation } from '@/components/api/use-operation';
import { Badge } from '@/components/ui/badge';
import { QueryState } from '@/components/ui/query-state';
import { RelativeTime } from '@/components/ui/relative-time';
import { Section } from '@/components/ui/section';
import { NewestSubscribers } from './newest-subscribers';

export function FirstCall({ agent }: { agent: string }): ReactNode {
  const keys = useOperation('list_runtime_keys', { agent }, { live: ['keys'] });
  return (
    <QueryState framed query={keys}>
      {({ items }) => {
        const [used] = items
          .flatMap(({ name, created_at, last_used_at: at }) => (at ? [{ name, created_at, at }] : []))
          .sort((one, other) => other.at.localeCompare(one.at));
        return (
          <Section
            flush
            title="First call"
            description={
              used ? (
                <>
                  The key “{used.name}” was used <RelativeTime time={used.at} />.
                </>
              ) : (
                'Run a snippet with a runtime key, and it shows here at once.'
              )
            }
            actions={
              <span role="status">
                <Badge tone={used ? 'success' : 'neutral'} icon={used ? CircleCheck : Radio}>
                  {used ? 'Connected' : 'Waiting'}
                </Badge>
              </span>
            }
          >
            {used && <NewestSubscribers agent={agent} since={used.created_at} />}
          </Section>
        );
      }}
    </QueryState>
  );
}
