import type { ReactNode } from 'react';
import { HorizontalBars } from '@/components/charts/horizontal-bars';
import { CHART_COLORS } from '@/components/charts/series';
import { Section } from '@/components/ui/section';
import type { PartProps } from './overview';

export function CommonNotes({ overview, behind }: PartProps): ReactNode {
  const bars = overview.notes.map(({ figure, stage, goal, note, count }) => {
    const goalLabel =
      overview.stages.find(({ key }) => key === stage)?.goals.find(({ key }) => key === goal)?.label ?? goal;
    const href = behind({ figure });
    return {
      key: figure,
      href,
      label: (
        <>
          {goalLabel && <span className="text-muted">{goalLabel}: </span>}
          <bdi>{note}</bdi>
        </>
      ),
      parts: [{ label: 'Rejections', value: count, color: CHART_COLORS.red, href }],
    };
  });
  return (
    <Section title="Why claims were rejected" description="The commonest notes, with their particulars left out.">
      {bars.length > 0 ? (
        <HorizontalBars label="Rejection notes" bars={bars} />
      ) : (
        <p className="text-muted">No subscriber’s claim was rejected in this period.</p>
      )}
    </Section>
  );
}
