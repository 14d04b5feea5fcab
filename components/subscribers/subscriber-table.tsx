import clsx from 'clsx';
import Link from 'next/link';
import type { ReactNode } from 'react';
import { subscriberPath } from '@/components/shell/paths';
import { useAgentName } from '@/components/shell/use-agent-name';
import { RelativeTime } from '@/components/ui/relative-time';
import { StatusMark } from '@/components/ui/status-mark';
import { Cell, HeaderCell, Table } from '@/components/ui/table';
import type { OutputOf } from '@/lib/api/operations';
import { FLAT_STAGE, goalTag, type Stage } from '@/lib/purpose/purpose';
import { StageBadge } from './stage-badge';

type Subscriber = OutputOf<'list_subscribers'>['items'][number];
type Props = { subscribers: Subscriber[]; stages: Stage[]; columns: Stage[] };

const MAX_GOALS_IN_WORDS = 5;

// On a phone each row wraps: the id and the marks, then the note.
const STACKED_ON_PHONES = clsx(
  'max-sm:block max-sm:[&_tbody]:-mt-px max-sm:[&_tbody]:block max-sm:[&_thead]:hidden',
  'max-sm:[&_td]:h-auto max-sm:[&_td]:border-0 max-sm:[&_td]:p-0!',
);

/** What the first goal that holds them up has to say. */
function blockingNote({ goals, stage }: Subscriber): string | undefined {
  const open = Object.values(goals[stage] ?? {}).filter(({ status, note }) => status !== 'met' && note);
  return (open.find(({ required }) => required) ?? open[0])?.note;
}

export function SubscriberTable({ subscribers, stages, columns }: Props): ReactNode {
  const agent = useAgentName();
  const goals = columns.flatMap((stage) =>
    stage.criteria.map((goal, index) => ({ stage, goal, index, id: `${stage.key} ${goal.key}` })),
  );
  const isCompact = goals.length > MAX_GOALS_IN_WORDS;

  return (
    <Table label="Subscribers" className={STACKED_ON_PHONES}>
      <thead className="align-bottom [&_th]:py-2">
        <tr>
          <HeaderCell>Subscriber</HeaderCell>
          <HeaderCell>Stage</HeaderCell>
          {goals.map(({ stage, goal, index, id }) => (
            <HeaderCell
              key={id}
              title={`${goalTag(index)} ${goal.label}`}
              className={clsx('w-0', index === 0 && 'border-l')}
            >
              {stage.key !== FLAT_STAGE && (
                <span
                  className={clsx(
                    'block w-0 min-w-full truncate font-normal text-2xs text-faint',
                    index > 0 && 'sr-only',
                  )}
                >
                  {stage.label}
                </span>
              )}
              <span className={clsx('block truncate', isCompact ? 'max-w-14' : 'max-w-32')}>{goal.label}</span>
            </HeaderCell>
          ))}
          <HeaderCell className="w-full min-w-48 border-l">Note</HeaderCell>
          <HeaderCell className="text-right">Updated</HeaderCell>
        </tr>
      </thead>
      <tbody>
        {subscribers.map((subscriber) => (
          <tr key={subscriber.id} className="relative flex-wrap gap-x-1.5 px-4 py-3 max-sm:flex">
            <Cell className="mr-auto">
              <Link
                href={subscriberPath(agent, subscriber.id)}
                prefetch={false}
                title={subscriber.id}
                className="block max-w-56 truncate rounded-xs font-medium after:absolute after:inset-0"
              >
                {subscriber.id}
              </Link>
            </Cell>
            <Cell className="max-w-40 max-sm:hidden">
              <StageBadge subscriber={subscriber} stages={stages} />
            </Cell>
            {goals.map(({ stage, goal, index, id }) => {
              const state = subscriber.goals[stage.key]?.[goal.key];
              return (
                <Cell key={id} className={clsx(index === 0 && 'border-l')}>
                  <StatusMark
                    status={state?.status ?? 'unchecked'}
                    source={state?.source}
                    hideLabel={isCompact}
                    className="max-sm:[&>span]:sr-only"
                  />
                </Cell>
              );
            })}
            <Cell className="w-full border-l text-muted sm:max-w-0">
              <p className="wrap-anywhere line-clamp-2 text-xs max-sm:not-empty:mt-1">{blockingNote(subscriber)}</p>
            </Cell>
            <Cell className="text-right text-muted text-xs max-sm:hidden">
              <RelativeTime time={subscriber.updated_at} />
            </Cell>
          </tr>
        ))}
      </tbody>
    </Table>
  );
}
