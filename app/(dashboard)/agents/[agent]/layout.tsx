import { notFound } from 'next/navigation';
import type { ReactNode } from 'react';
import { readAgents } from '@/app/read-agents';
import { requireOwner } from '@/app/require-owner';
import { Shell } from '@/components/shell/shell';

type Props = { params: Promise<{ agent: string }>; children: ReactNode };

export default async function AgentLayout({ params, children }: Props): Promise<ReactNode> {
  const { email } = await requireOwner();
  const name = decodeURIComponent((await params).agent);
  const agent = (await readAgents()).find((each) => each.name === name) ?? notFound();
  return (
    <Shell email={email} isSample={agent.sample}>
      {children}
    </Shell>
  );
}
