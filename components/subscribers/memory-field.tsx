import { Pencil } from 'lucide-react';
import dynamic from 'next/dynamic';
import { type ReactNode, useState } from 'react';
import { Button } from '@/components/ui/button';
import { formatCount } from '@/components/ui/format-count';
import { JsonField } from '@/components/ui/json-field';
import { Notice } from '@/components/ui/notice';

const CodeEditor = dynamic(() => import('@/components/editor/code-editor').then(({ CodeEditor }) => CodeEditor));

const LABEL = 'Structured memory (JSON)';
const MAX_PLAIN_LENGTH = 20_000;

type Props = { value: string; isEdited: boolean; error?: string; onChange: (text: string) => void };

/** A text area lays out all its text at every key, so a large memory gets the code editor, which draws only what is in view. */
export function MemoryField({ value, isEdited, error, onChange }: Props): ReactNode {
  const [wantsEditor, setWantsEditor] = useState(false);
  const isLarge = value.length > MAX_PLAIN_LENGTH;
  if (isLarge && isEdited && !wantsEditor) setWantsEditor(true);

  if (wantsEditor) {
    return (
      <>
        <div className="overflow-clip rounded-lg border">
          <CodeEditor autoFocus label={LABEL} language="json" value={value} onChange={onChange} />
        </div>
        {error && <Notice tone="danger">{error}</Notice>}
      </>
    );
  }
  if (!isLarge) return <JsonField error={error} label={LABEL} value={value} onChange={onChange} />;
  return (
    <div className="flex flex-col items-start gap-3">
      <pre className="wrap-anywhere line-clamp-12 whitespace-pre-wrap text-muted text-xs leading-5">
        {value.slice(0, 2000)}
      </pre>
      <Button icon={Pencil} onClick={() => setWantsEditor(true)}>
        Open all {formatCount(value.split('\n').length, 'line')}
      </Button>
    </div>
  );
}
