import type { ReactNode } from 'react';
import { Badge } from '@/components/ui/badge';

const LOOKS = {
  running: { tone: 'accent', words: 'Running' },
  done: { tone: 'success', words: 'Done' },
  failed: { tone: 'warning', words: 'Stopped' },
} as const;

export function ImportStatus({ status }: { status: keyof typeof LOOKS }): ReactNode {
  return <Badge tone={LOOKS[status].tone}>{LOOKS[status].words}</Badge>;
}
