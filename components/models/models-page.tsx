'use client';

import type { ReactNode } from 'react';
import { useOperation, useOperationMutation } from '@/components/api/use-operation';
import { Badge } from '@/components/ui/badge';
import { ConfirmButton } from '@/components/ui/confirm-button';
import { QueryState } from '@/components/ui/query-state';
import { Section } from '@/components/ui/section';
import { ModelForm } from './model-form';

const SOURCES = { dashboard: 'Saved here', environment: 'Set by the environment' };

export function ModelsPage(): ReactNode {
  const settings = useOperation('get_model_settings', {});
  const forget = useOperationMutation('delete_model_settings', { refresh: ['get_model_settings'] });
  const source = settings.data?.connection?.source;
  return (
    <Section
      title="Models"
      description="For every agent’s Chat, Auto-check, /goal and Designer. Checks need none."
      actions={
        <>
          {settings.data && (
            <Badge tone={source ? 'success' : 'neutral'}>{source ? SOURCES[source] : 'Not connected'}</Badge>
          )}
          {source === 'dashboard' && (
            <ConfirmButton
              verb="Disconnect"
              subject="these models"
              consequence="The saved key is deleted. If the server’s environment names a model, that one is used instead."
              onConfirm={() => forget.mutateAsync({})}
            />
          )}
        </>
      }
    >
      <QueryState query={settings}>
        {({ connection }) => <ModelForm key={JSON.stringify(connection)} saved={connection} />}
      </QueryState>
    </Section>
  );
}
