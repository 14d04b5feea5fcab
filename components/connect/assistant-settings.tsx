import { KeyRound } from 'lucide-react';
import type { ReactNode } from 'react';
import { agentPath } from '@/components/shell/paths';
import { ButtonLink } from '@/components/ui/button';
import { CodeBlock } from '@/components/ui/code-block';
import { Section } from '@/components/ui/section';
import { managementMcpSnippet } from '@/lib/connect/snippets/mcp-snippets';

export function AssistantSettings({ origin, agent }: { origin: string; agent: string }): ReactNode {
  return (
    <Section
      title="Coding assistants"
      description="With an owner key, an MCP client can write goals, test their checks and find out why one said no."
      actions={
        <ButtonLink href={agentPath(agent, 'settings/keys')} icon={KeyRound}>
          Owner keys
        </ButtonLink>
      }
    >
      <CodeBlock label="MCP client settings" code={managementMcpSnippet({ origin })} />
    </Section>
  );
}
