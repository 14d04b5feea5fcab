import { useSearchParams } from 'next/navigation';
import type { ReactNode } from 'react';
import { subscriberPath } from '@/components/shell/paths';
import { Card } from '@/components/ui/card';
import { Tabs } from '@/components/ui/tabs';
import type { SubscriberDetail, Who } from './subscriber-detail';
import { Timeline } from './timeline';
import { Transcripts } from './transcripts';

export function History({ who, subscriber }: { who: Who; subscriber: SubscriberDetail }): ReactNode {
  const showsTranscripts = useSearchParams().get('tab') === 'transcripts';
  const tabPath = (tab?: string): string => subscriberPath(who.agent, who.subscriber_id, { tab });
  return (
    <Card>
      <Tabs
        label="History"
        className="h-12.25 px-4"
        tabs={[
          { label: 'Timeline', href: tabPath(), current: !showsTranscripts },
          { label: 'Transcripts', href: tabPath('transcripts'), current: showsTranscripts },
        ]}
      />
      {showsTranscripts ? <Transcripts who={who} /> : <Timeline who={who} stages={subscriber.stages} />}
    </Card>
  );
}
