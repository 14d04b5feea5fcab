import { ChevronRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { CodeBlock } from '@/components/ui/code-block';
import type { TurnVerdict } from '@/lib/sessions/entry';
import type { CommandResult } from '@/lib/workspaces/command-result';
import { StatusBadge } from './status-badge';

function labelOf({ command, exit_code, timed_out }: CommandResult): string {
  return `${timed_out ? 'Timed out' : `Exit ${exit_code}`} · ${command}`;
}

export function VerdictCard({ verdict: judged, isOpen }: { verdict: TurnVerdict; isOpen?: boolean }): ReactNode {
  const { verdict, step, turn, feedback, commands, evaluator_verdict, evaluator_error } = judged;
  const isOverruled = evaluator_verdict === 'satisfied' && verdict !== 'satisfied';
  return (
    <details open={isOpen} className="group/verdict rounded-lg border">
      <summary className="flex min-h-9 list-none items-center gap-2 rounded-lg px-2.5">
        <span className="whitespace-nowrap font-medium text-xs">
          {step ? `Step ${step}, turn ${turn}` : `Turn ${turn}`}
        </span>
        <StatusBadge status={verdict} />
        <span className="truncate text-muted text-xs group-open/verdict:hidden">{feedback}</span>
        <ChevronRight className="ml-auto size-3.5 text-muted transition-transform group-open/verdict:rotate-90" />
      </summary>
      <div className="wrap-anywhere flex flex-col gap-2 px-2.5 pb-2.5">
        <p dir="auto" className="whitespace-pre-wrap">
          {feedback}
        </p>
        {isOverruled && <p className="text-muted text-xs">The evaluator was satisfied, but that is not enough.</p>}
        {evaluator_error && <p className="text-danger text-xs">{evaluator_error}</p>}
        {commands.map((result, index) => (
          <CodeBlock key={index} label={labelOf(result)} code={result.output || '(no output)'} />
        ))}
      </div>
    </details>
  );
}
