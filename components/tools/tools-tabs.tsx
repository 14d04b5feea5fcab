'use client';

import type { ReactNode } from 'react';
import { agentPath } from '@/components/shell/paths';
import { useAgentName } from '@/components/shell/use-agent-name';
import { Tabs } from '@/components/ui/tabs';

const TABS = [
  ['tools', 'Built-in'],
  ['tools/custom', 'Custom'],
  ['tools/knowledge', 'Knowledge'],
  ['tools/secrets', 'Secrets'],
  ['tools/skills', 'Skills'],
] as const;

export function ToolsTabs(): ReactNode {
  const agent = useAgentName();
  return <Tabs label="Tools" tabs={TABS.map(([page, label]) => ({ href: agentPath(agent, page), label }))} />;
}
