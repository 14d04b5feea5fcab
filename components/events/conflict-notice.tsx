import type { ReactNode } from 'react';
import { CodeDiff } from '@/components/editor/code-diff';
import { Notice } from '@/components/ui/notice';
import type { Action } from '@/lib/events/action';

function toText(action: Action): string {
  const { key, event, goal = 'any', stage = 'any', enabled } = action;
  const fields = Object.entries({ key, event, goal, stage, enabled }).map(([name, value]) => `${name}: ${value}`);
  return [...fields, '', action.type === 'code' ? action.code : action.url].join('\n');
}

export function ConflictNotice({ saved, mine }: { saved?: Action; mine: Action }): ReactNode {
  if (!saved) {
    return (
      <Notice tone="warning" title="This action was deleted while you were editing">
        Save to bring it back with your changes.
      </Notice>
    );
  }
  return (
    <>
      <Notice tone="warning" title="This action was changed while you were editing">
        Below is how yours differs from what is saved now. Save over that, or discard yours.
      </Notice>
      <CodeDiff label="Saved and yours" language="plaintext" before={toText(saved)} after={toText(mine)} />
    </>
  );
}
