import clsx from 'clsx';
import type { ReactNode } from 'react';
import { RunResult } from '@/components/editor/run-result';
import { Badge } from '@/components/ui/badge';
import { Notice } from '@/components/ui/notice';
import { useScrollOnRequest } from '@/components/ui/use-scroll-on-request';
import type { CheckTest } from './use-check-test';

/** Always present, so that screen readers announce each result. */
export function TestOutcome({ test: { run, refusal, isRunning, isOutdated } }: { test: CheckTest }): ReactNode {
  const outcome = useScrollOnRequest<HTMLDivElement>(run ?? refusal);
  return (
    <div
      ref={outcome}
      role="status"
      aria-label="Test result"
      aria-busy={isRunning}
      // Leaves room for the save bar, which comes with the next edit.
      className={clsx('scroll-mb-20', isRunning && 'opacity-60 transition-opacity delay-200')}
    >
      {refusal && (
        <Notice tone="danger" title="The test did not run" className="m-2">
          {refusal}
        </Notice>
      )}
      {run && <RunResult run={run} aside={isOutdated && <Badge>Edited since</Badge>} />}
    </div>
  );
}
