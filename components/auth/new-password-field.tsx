import type { ReactNode } from 'react';
import { Field } from '@/components/ui/field';
import { Input } from '@/components/ui/input';

export function NewPasswordField({ label }: { label: string }): ReactNode {
  return (
    <Field label={label} hint="At least 8 characters.">
      <Input name="password" type="password" autoComplete="new-password" required minLength={8} />
    </Field>
  );
}
