'use client';

import { usePathname } from 'next/navigation';
import type { ReactNode } from 'react';
import { agentPath } from '@/components/shell/paths';
import { useAgentName } from '@/components/shell/use-agent-name';
import { Tabs } from '@/components/ui/tabs';

export function ChatTabs(): ReactNode {
  const agent = useAgentName();
  const sessions = agentPath(agent, 'chat/sessions');
  return (
    <Tabs
      label="Chat"
      tabs={[
        { label: 'Try the agent', href: agentPath(agent, 'chat') },
        { label: 'Your sessions', href: sessions, current: usePathname().startsWith(sessions) },
        { label: 'Public link', href: agentPath(agent, 'chat/link') },
      ]}
    />
  );
}
