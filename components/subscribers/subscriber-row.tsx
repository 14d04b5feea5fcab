import clsx from 'clsx';
import Link from 'next/link';
import type { ReactNode } from 'react';
import { subscriberPath } from '@/components/shell/paths';
import { useAgentName } from '@/components/shell/use-agent-name';
import { RelativeTime } from '@/components/ui/relative-time';
import { StatusMark } from '@/components/ui/status-mark';
import { Cell } from '@/components/ui/table';
import type { OutputOf } from '@/lib/api/operations';
import type { Stage } from '@/lib/purpose/purpose';
import { StageBadge } from './stage-badge';

export type ListedSubscriber = OutputOf<'list_subscribers'>['items'][number];

/** What the first goal that holds them up has to say. */
function blockingNote({ goals, stage }: ListedSubscriber): string | undefined {
  const open = Object.values(goals[stage] ?? {}).filter(({ status, note }) => status !== 'met' && note);
  return (open.find(({ required }) => required) ?? open[0])?.note;
}

type Props = { subscriber: ListedSubscriber; stages: Stage[]; columns: Stage[]; isCompact: boolean };

export function SubscriberRow({ subscriber, stages, columns, isCompact }: Props): ReactNode {
  const { id, goals, updated_at } = subscriber;
  return (
    <tr className="relative flex-wrap gap-x-1.5 px-4 py-3 max-sm:flex">
      <Cell className={isCompact ? 'basis-full' : 'mr-auto'}>
        <Link
          href={subscriberPath(useAgentName(), id)}
          prefetch={false}
          title={id}
          className="block max-w-52 truncate rounded-xs font-medium after:absolute after:inset-0"
        >
          {id}
        </Link>
      </Cell>
      <Cell className="max-w-40 max-sm:hidden">
        <StageBadge subscriber={subscriber} stages={stages} />
      </Cell>
      {columns.flatMap((stage) =>
        stage.criteria.map(({ key }, index) => {
          const { status = 'unchecked', source } = goals[stage.key]?.[key] ?? {};
          return (
            <Cell key={`${stage.key} ${key}`} className={clsx(index === 0 && 'border-l')}>
              <StatusMark
                status={status}
                source={source}
                hideLabel={isCompact}
                className={clsx(!isCompact && 'pointer-events-none max-sm:[&>span]:sr-only')}
              />
            </Cell>
          );
        }),
      )}
      <Cell className="w-full border-l text-muted sm:max-w-0">
        <p className="wrap-anywhere line-clamp-2 text-xs max-sm:not-empty:mt-1">{blockingNote(subscriber)}</p>
      </Cell>
      <Cell className="text-right text-muted text-xs max-sm:hidden">
        <RelativeTime time={updated_at} />
      </Cell>
    </tr>
  );
}
