'use client';

import type { ReactNode } from 'react';
import { agentPath } from '@/components/shell/paths';
import { useAgentName } from '@/components/shell/use-agent-name';
import { Tabs } from '@/components/ui/tabs';

export function SettingsTabs(): ReactNode {
  const agent = useAgentName();
  return (
    <Tabs
      label="Settings"
      tabs={[
        { label: 'Agent', href: agentPath(agent, 'settings') },
        { label: 'Models', href: agentPath(agent, 'settings/models') },
        { label: 'Usage', href: agentPath(agent, 'settings/usage') },
        { label: 'Team', href: agentPath(agent, 'settings/team') },
        { label: 'Keys', href: agentPath(agent, 'settings/keys') },
      ]}
    />
  );
}
