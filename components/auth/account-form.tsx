'use client';

import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Button } from '@/components/ui/button';
import { Card } from '@/components/ui/card';
import { Form } from '@/components/ui/form';
import { formText } from '@/components/ui/form-text';
import { Notice } from '@/components/ui/notice';
import { callAuth } from './call-auth';
import { returnAddress } from './return-address';

type Credentials = { email: string; password: string };

type Props = {
  submitLabel: string;
  beforeSignIn?: (credentials: Credentials) => Promise<unknown>;
  children: ReactNode;
};

/** Signs in with its `email` and `password` fields, and goes on to the dashboard. */
export function AccountForm({ submitLabel, beforeSignIn, children }: Props): ReactNode {
  const submit = useMutation({
    async mutationFn(form: FormData) {
      const credentials = { email: formText(form, 'email'), password: formText(form, 'password') };
      await beforeSignIn?.(credentials);
      await callAuth('sign-in/email', credentials);
      location.replace(returnAddress(location.href));
    },
  });
  return (
    <Card className="p-5">
      <Form onSubmit={submit.mutate} className="flex flex-col gap-4">
        {children}
        {submit.error && <Notice tone="danger">{submit.error.message}</Notice>}
        <Button type="submit" variant="primary" size="lg" loading={submit.isPending || submit.isSuccess}>
          {submitLabel}
        </Button>
      </Form>
    </Card>
  );
}
