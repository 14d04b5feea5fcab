import type { ReactNode } from 'react';
import { Notice } from '@/components/ui/notice';
import type { OutputOf } from '@/lib/api/operations';

const LOOKS = {
  ok: { tone: 'success', words: 'works' },
  no_tools: { tone: 'warning', words: 'may not support tools' },
  failed: { tone: 'danger', words: 'does not work' },
} as const;

export function TestResults({ results }: OutputOf<'test_model_settings'>): ReactNode {
  return results.map(({ role, model, status, message }) => (
    <Notice key={role} tone={LOOKS[status].tone} title={`${model} ${LOOKS[status].words}`}>
      {message}
    </Notice>
  ));
}
