import type { ReactNode } from 'react';
import { LANGUAGE_NAMES } from '@/components/editor/language-names';
import { RunResult } from '@/components/editor/run-result';
import { Card } from '@/components/ui/card';
import { CodeBlock } from '@/components/ui/code-block';
import { Notice } from '@/components/ui/notice';
import type { OutputOf } from '@/lib/api/operations';

export function RunDetail({ run }: { run: OutputOf<'get_run'> }): ReactNode {
  const { input, as_case } = run;
  const memory = as_case?.sample.sample_memory;
  return (
    <>
      <Card role="region" aria-label="Outcome">
        <RunResult run={{ ...run, provider: LANGUAGE_NAMES[run.language ?? 'javascript'] }} />
      </Card>
      {input ? (
        <CodeBlock
          wrap
          label="The goal argument"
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
