import Link from 'next/link';
import type { ReactNode } from 'react';
import { LANGUAGE_NAMES } from '@/components/editor/language-names';
import { RunResult } from '@/components/editor/run-result';
import { subscriberPath } from '@/components/shell/paths';
import { useAgentName } from '@/components/shell/use-agent-name';
import { Badge } from '@/components/ui/badge';
import { Card } from '@/components/ui/card';
import { CodeBlock } from '@/components/ui/code-block';
import { Notice } from '@/components/ui/notice';
import { PageHeader } from '@/components/ui/page-header';
import { RelativeTime } from '@/components/ui/relative-time';
import type { OutputOf } from '@/lib/api/operations';
import { RunActions } from './run-actions';
import { runsPath } from './run-paths';
import { TRIGGER_NAMES } from './trigger-names';

const CODE_BADGES = { same: undefined, edited: 'Check edited since', gone: 'Check renamed or removed since' };

export function RunDetail({ run }: { run: OutputOf<'get_run'> }): ReactNode {
  const agent = useAgentName();
  const { subscriber_id, input, as_case, code_now } = run;
  const memory = as_case?.sample.sample_memory;
  return (
    <>
      <PageHeader
        back={{ href: runsPath(agent, { stage: run.stage, goal: run.goal }), label: 'Runs' }}
        title={run.label}
        badges={CODE_BADGES[code_now] && <Badge>{CODE_BADGES[code_now]}</Badge>}
        description={
          <span className="wrap-anywhere">
            {TRIGGER_NAMES[run.trigger]} for{' '}
            {subscriber_id === null ? (
              'a visitor'
            ) : (
              <Link href={subscriberPath(agent, subscriber_id)} className="link">
                {subscriber_id}
              </Link>
            )}{' '}
            · <RelativeTime time={run.at} />
          </span>
        }
        actions={as_case && code_now !== 'gone' && <RunActions run={run} />}
      />
      <Card role="region" aria-label="Outcome">
        <RunResult run={{ ...run, provider: LANGUAGE_NAMES[run.language ?? 'javascript'] }} />
      </Card>
      {input ? (
        <CodeBlock
          wrap
          label="Input, as the check read it in goal"
          code={JSON.stringify({ candidate_value: input.candidate_value, ...input }, null, 2)}
        />
      ) : (
        <Notice>The input of this run was too large to keep.</Notice>
      )}
      {memory && <CodeBlock wrap label="Memory at the time" code={JSON.stringify(memory, null, 2)} />}
      <CodeBlock label={`Code, from version ${run.version}`} code={run.code} />
    </>
  );
}
