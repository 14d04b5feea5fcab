'use client';

import { History } from 'lucide-react';
import Link from 'next/link';
import type { ReactNode } from 'react';
import { DesignerButton } from '@/components/designer/designer-button';
import { useStore } from '@/components/drafts/store';
import { agentPath } from '@/components/shell/paths';
import { useAgentName } from '@/components/shell/use-agent-name';
import { Badge } from '@/components/ui/badge';
import { Page } from '@/components/ui/page';
import { PageHeader } from '@/components/ui/page-header';
import { QueryState } from '@/components/ui/query-state';
import type { DraftStore } from './draft/draft-store';
import { GoalsSection } from './goals-section';
import { MemorySection } from './memory-section';
import { ObjectiveSection } from './objective-section';
import { OtherDrafts } from './other-drafts';
import { SaveBar } from './save/save-bar';
import { useDraftStore } from './use-draft-store';
import { useOpenGoals } from './use-open-goals';

export function PurposePage(): ReactNode {
  const query = useDraftStore();
  return (
    <Page width="narrow">
      <PageHeader
        title="Purpose"
        description="What this agent is for, and what it must prove before it may call the job done."
        badges={query.data && <VersionBadge store={query.data} />}
        actions={<DesignerButton />}
      />
      <QueryState framed query={query}>
        {(store) => <PurposeForm key={store.agentId} store={store} />}
      </QueryState>
    </Page>
  );
}

function VersionBadge({ store }: { store: DraftStore }): ReactNode {
  return (
    <Link
      prefetch={false}
      href={agentPath(useAgentName(), 'purpose/history')}
      title="History"
      className="flex rounded hover:*:text-ink"
    >
      <Badge icon={History}>Version {useStore(store).version}</Badge>
    </Link>
  );
}

function PurposeForm({ store }: { store: DraftStore }): ReactNode {
  const open = useOpenGoals(store);
  return (
    <>
      <OtherDrafts store={store} />
      <ObjectiveSection store={store} />
      <GoalsSection store={store} open={open} />
      <MemorySection store={store} />
      <SaveBar store={store} onShow={open.show} />
    </>
  );
}
