'use client';

import { useQueryClient } from '@tanstack/react-query';
import { Download, Upload } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { toast } from 'sonner';
import { callOperation } from '@/components/api/call-operation';
import { useAgentName } from '@/components/shell/use-agent-name';
import { Button, ButtonLink } from '@/components/ui/button';
import { FormDialog } from '@/components/ui/form-dialog';
import { Section } from '@/components/ui/section';
import { AgentFileField } from './agent-file-field';
import { readAgentFile } from './read-agent-file';

export function AgentFileSection(): ReactNode {
  const agent = useAgentName();
  const queries = useQueryClient();
  const [isImporting, setIsImporting] = useState(false);

  async function apply(form: FormData): Promise<void> {
    const { version } = await callOperation('apply_agent_file', { ...(await readAgentFile(form)), agent });
    await queries.invalidateQueries();
    toast.success(`Imported as version ${version}.`);
  }

  return (
    <Section
      title="Agent file"
      description="The purpose, events and tools as JSON, to keep in git or move elsewhere. It holds no secrets or subscribers."
      actions={
        <>
          <ButtonLink
            href={`/api/v1/agents/${encodeURIComponent(agent)}/file`}
            download={`${agent}.json`}
            icon={Download}
          >
            Export
          </ButtonLink>
          <Button icon={Upload} onClick={() => setIsImporting(true)}>
            Import
          </Button>
          <FormDialog
            open={isImporting}
            title={`Import over ${agent}`}
            description="The file’s purpose becomes a new version, and its events and tools replace these. The name, keys, secrets and subscribers stay."
            submitLabel="Import file"
            onSubmit={apply}
            onClose={() => setIsImporting(false)}
          >
            <AgentFileField />
          </FormDialog>
        </>
      }
    />
  );
}
