import type { ReactNode } from 'react';
import { CodeDiff } from '@/components/editor/code-diff';
import { Notice } from '@/components/ui/notice';
import type { SavedTool, ToolDraft } from './tool-draft';

function toText({ description, parameters, code }: ToolDraft): string {
  return [description, ...parameters.map((parameter) => JSON.stringify(parameter)), '', code].join('\n');
}

export function ChangedNotice({ saved, draft }: { saved?: SavedTool; draft: ToolDraft }): ReactNode {
  return (
    <>
      <Notice
        tone="warning"
        title={`Someone ${saved ? 'changed' : 'deleted or renamed'} this tool while you edited it`}
      >
        {saved ? 'Saving replaces their version with yours, as shown below.' : 'Saving adds yours as a new tool.'}
      </Notice>
      {saved && (
        <CodeDiff label="Their tool and yours" language="plaintext" before={toText(saved)} after={toText(draft)} />
      )}
    </>
  );
}
