'use client';

import { Upload } from 'lucide-react';
import { useRouter } from 'next/navigation';
import { type ReactNode, useState } from 'react';
import { ImportAgentDialog } from '@/components/agent-files/import-agent-dialog';
import { useOperationMutation } from '@/components/api/use-operation';
import { agentPath } from '@/components/shell/paths';
import { Button } from '@/components/ui/button';
import { Field } from '@/components/ui/field';
import { FormDialog } from '@/components/ui/form-dialog';
import { formText } from '@/components/ui/form-text';
import { Input } from '@/components/ui/input';

export function CreateAgentDialog({ onClose }: { onClose: () => void }): ReactNode {
  const router = useRouter();
  const create = useOperationMutation('create_agent', { refresh: ['list_agents'] });
  const [isFromFile, setIsFromFile] = useState(false);
  if (isFromFile) return <ImportAgentDialog onClose={onClose} />;

  async function submit(form: FormData): Promise<void> {
    const { name } = await create.mutateAsync({ name: formText(form, 'name') });
    router.push(agentPath(name, 'purpose'));
  }

  return (
    <FormDialog
      title="New agent"
      description="You will give it goals next."
      submitLabel="Create agent"
      onSubmit={submit}
      onClose={onClose}
    >
      <Field label="Name" hint="It is part of the agent's API address, and can be changed later.">
        <Input name="name" required autoComplete="off" placeholder="front-desk" />
      </Field>
      <Button
        variant="ghost"
        size="sm"
        icon={Upload}
        className="-ml-2.5 self-start"
        onClick={() => setIsFromFile(true)}
      >
        From a file
      </Button>
    </FormDialog>
  );
}
