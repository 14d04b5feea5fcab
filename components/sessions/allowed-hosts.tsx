'use client';

import { type ReactNode, useState } from 'react';
import { useOperationMutation } from '@/components/api/use-operation';
import { Button } from '@/components/ui/button';
import { Field } from '@/components/ui/field';
import { FormDialog } from '@/components/ui/form-dialog';
import { formText } from '@/components/ui/form-text';
import { Textarea } from '@/components/ui/textarea';
import type { Session } from './session';

export function AllowedHosts({ session: { id, allowed_hosts: hosts } }: { session: Session }): ReactNode {
  const [isEditing, setIsEditing] = useState(false);
  const update = useOperationMutation('update_session', { refresh: ['get_session'] });
  const save = (form: FormData): Promise<unknown> =>
    update.mutateAsync({
      id,
      allowed_hosts: formText(form, 'hosts')
        .split(/[\s,]+/)
        .filter(Boolean),
    });

  return (
    <div className="flex items-start gap-2 p-4">
      <div className="min-w-0 flex-1">
        <h3 className="font-medium">Network</h3>
        <p className="wrap-anywhere text-muted">Commands can reach {hosts.join(', ') || 'no host'}.</p>
      </div>
      <Button size="sm" onClick={() => setIsEditing(true)}>
        Allow hosts
      </Button>
      <FormDialog
        open={isEditing}
        title="Allow hosts"
        submitLabel="Save hosts"
        onSubmit={save}
        onClose={() => setIsEditing(false)}
      >
        <Field label="Hosts" hint="One a line. From the next turn, commands can send the workspace’s files to them.">
          <Textarea name="hosts" defaultValue={hosts.join('\n')} placeholder={'packages.example.com\n*.example.org'} />
        </Field>
      </FormDialog>
    </div>
  );
}
