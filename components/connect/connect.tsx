'use client';

import { BookOpen } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useOperation } from '@/components/api/use-operation';
import { KeyList } from '@/components/keys/key-list';
import { useAgentName } from '@/components/shell/use-agent-name';
import { ButtonLink } from '@/components/ui/button';
import { Page } from '@/components/ui/page';
import { PageHeader } from '@/components/ui/page-header';
import { QueryState } from '@/components/ui/query-state';
import { stagesOf } from '@/lib/purpose/purpose';
import { AssistantSettings } from './assistant-settings';
import { FirstCall } from './first-call';
import { Snippets } from './snippets';

export function Connect(): ReactNode {
  const agent = useAgentName();
  const purpose = useOperation('get_purpose', { agent }, { live: ['purpose'] });
  const [newKey, setNewKey] = useState<string>();
  return (
    <Page width="narrow">
      <PageHeader
        title="Connect"
        description="Put the gate in an agent that runs elsewhere: create a key, then paste a snippet."
        actions={
          <ButtonLink href="/reference" icon={BookOpen}>
            API reference
          </ButtonLink>
        }
      />
      <KeyList agent={agent} onCreate={setNewKey} />
      <QueryState framed query={purpose}>
        {(loaded) => (
          <>
            <Snippets
              origin={location.origin}
              agent={agent}
              goals={stagesOf(loaded)[0].criteria}
              hasLaterStages={loaded.stages.length > 1}
              newKey={newKey}
            />
            <FirstCall agent={agent} />
            <AssistantSettings origin={location.origin} agent={agent} />
          </>
        )}
      </QueryState>
    </Page>
  );
}
