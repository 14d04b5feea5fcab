'use client';

import { type ReactNode, useState } from 'react';
import { toast } from 'sonner';
import { callAuth } from '@/components/auth/call-auth';
import { NewPasswordField } from '@/components/auth/new-password-field';
import { Button } from '@/components/ui/button';
import { Field } from '@/components/ui/field';
import { FormDialog } from '@/components/ui/form-dialog';
import { formText } from '@/components/ui/form-text';
import { Input } from '@/components/ui/input';
import { Section } from '@/components/ui/section';

async function changePassword(form: FormData): Promise<void> {
  await callAuth('change-password', {
    currentPassword: formText(form, 'current'),
    newPassword: formText(form, 'password'),
    revokeOtherSessions: true,
  });
  toast.success('Password changed');
}

export function ChangePassword(): ReactNode {
  const [isOpen, setIsOpen] = useState(false);
  return (
    <>
      <Section
        title="Your password"
        description="Changing it signs you out everywhere else."
        actions={<Button onClick={() => setIsOpen(true)}>Change password</Button>}
      />
      <FormDialog
        open={isOpen}
        title="Change your password"
        submitLabel="Change password"
        onSubmit={changePassword}
        onClose={() => setIsOpen(false)}
      >
        <Field label="Current password">
          <Input name="current" type="password" autoComplete="current-password" required />
        </Field>
        <NewPasswordField label="New password" />
      </FormDialog>
    </>
  );
}
