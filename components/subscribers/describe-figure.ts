import { readFigure } from '@/lib/overview/figures';
import type { Stage } from '@/lib/purpose/purpose';
import type { SubscriberFilter } from './subscriber-filter';

function describePeriod({ from, to }: SubscriberFilter): string {
  if (from && from === to) return `on ${from}`;
  return [from && `since ${from}`, to && `until ${to}`].filter(Boolean).join(' ');
}

/** The part of a filter that came from the Overview, in words. Empty when there is none. */
export function describeFigure(stages: Stage[], filter: SubscriberFilter): string {
  if (!filter.figure && !filter.from && !filter.to) return '';
  const { kind, stage: stageKey, goal: goalKey } = readFigure(filter.figure ?? '');
  const stage = stages.find(({ key }) => key === stageKey);
  const goal = stage?.criteria.find(({ key }) => key === goalKey)?.label ?? goalKey;
  const descriptions = new Map([
    ['completed', 'Completed'],
    ['caught', 'Had a false claim caught'],
    ['passed', `Passed ${stage?.label ?? stageKey}`],
    ['rejected', `Had a claim rejected in ${stage?.label ?? stageKey}`],
    ['errored', `Had an error in the check of ${goal}`],
    ['note', `Were rejected with this note${goal ? ` on ${goal}` : ''}`],
  ]);
  return `${descriptions.get(kind) ?? 'Checked'} ${describePeriod(filter)}`;
}
