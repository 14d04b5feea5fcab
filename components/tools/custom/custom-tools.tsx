'use client';

import { useSearchParams } from 'next/navigation';
import type { ReactNode } from 'react';
import { useOperation } from '@/components/api/use-operation';
import { useAgentName } from '@/components/shell/use-agent-name';
import { QueryState } from '@/components/ui/query-state';
import { OtherToolDrafts } from './other-tool-drafts';
import { NEW_TOOL, type SavedTool } from './tool-draft';
import { ToolEditor } from './tool-editor';
import { ToolList } from './tool-list';
import { useToolDrafts } from './use-tool-drafts';

function ListOrEditor({ agentId, tools }: { agentId: string; tools: SavedTool[] }): ReactNode {
  const drafts = useToolDrafts(agentId);
  const id = useSearchParams().get('tool') ?? '';
  const saved = tools.find(({ name }) => name === id);
  return (
    <>
      <OtherToolDrafts drafts={drafts} />
      {saved || id === NEW_TOOL || drafts.read().has(id) ? (
        <ToolEditor id={id} saved={saved} drafts={drafts} />
      ) : (
        <ToolList tools={tools} drafts={drafts} />
      )}
    </>
  );
}

export function CustomTools(): ReactNode {
  const agent = useAgentName();
  const agents = useOperation('list_agents', {});
  const tools = useOperation('list_custom_tools', { agent }, { live: ['tools'] });
  const agentId = agents.data?.items.find(({ name }) => name === agent)?.id;
  return (
    <QueryState query={agents}>
      {() => (
        <QueryState query={tools}>
          {({ items }) => agentId && <ListOrEditor agentId={agentId} tools={items} />}
        </QueryState>
      )}
    </QueryState>
  );
}
