'use client';

import type { ReactNode } from 'react';
import { DesignerButton } from '@/components/designer/designer-button';
import { agentPath } from '@/components/shell/paths';
import { useAgentName } from '@/components/shell/use-agent-name';
import { PageHeader } from '@/components/ui/page-header';
import { Tabs } from '@/components/ui/tabs';

export function EventsHeader(): ReactNode {
  const agent = useAgentName();
  return (
    <>
      <PageHeader
        title="Events"
        description="Send a signed webhook, or run your own code, when something happens."
        actions={<DesignerButton />}
      />
      <Tabs
        label="Events"
        tabs={[
          { label: 'Actions', href: agentPath(agent, 'events') },
          { label: 'Deliveries', href: agentPath(agent, 'events/deliveries') },
        ]}
      />
    </>
  );
}
