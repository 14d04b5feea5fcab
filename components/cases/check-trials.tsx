import type { ReactNode } from 'react';
import { BacktestPanel } from '@/components/backtest/backtest-panel';
import { type Draft, findGoal, type PlacedDraftGoal, toPurpose } from '@/components/purpose/draft/draft';
import { useRunSample } from '@/components/runs/use-run-sample';
import { Notice } from '@/components/ui/notice';
import { FLAT_STAGE, hasCheck } from '@/lib/purpose/purpose';
import { CasesPanel } from './cases-panel';
import type { TriedCheck } from './tried-check';

type Props = Omit<TriedCheck, 'saved' | 'unsaved'> & { base: Draft; place: PlacedDraftGoal };

function Panels({ check }: { check: TriedCheck }): ReactNode {
  useRunSample(check);
  return (
    <>
      {check.source && (
        <div className="p-2">
          <Notice tone="accent">
            The sample is from a run of {check.source.definition.subscriber_id ?? 'a visitor'}. Test sends real
            requests, where a case or a backtest uses the recorded replies.
          </Notice>
        </div>
      )}
      <CasesPanel check={check} />
      <BacktestPanel check={check} />
    </>
  );
}

/** Saved cases and the backtest. Both belong to a saved goal, so one that is not saved yet has neither. */
export function CheckTrials({ base, place, ...test }: Props): ReactNode {
  const stored = findGoal(base, place.goal.id);
  if (!stored || !hasCheck(stored.goal)) return null;
  const saved = { stage: stored.stage?.key ?? FLAT_STAGE, goal_key: stored.goal.key };
  const { success_criteria: checklist } = toPurpose({ ...base, success_criteria: place.checklist, stages: [] });
  return <Panels check={{ ...test, saved, unsaved: { checklist, index: place.index } }} />;
}
