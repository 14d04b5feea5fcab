import type { ReactNode } from 'react';
import { fitHeight, LINE_HEIGHT } from './editor-options';

/** Holds the editor's place with the same text, so that nothing moves when it arrives. */
export function CodePlaceholder({ code, fewestLines }: { code: string; fewestLines: number }): ReactNode {
  const height = fitHeight((code.split('\n').length + 1) * LINE_HEIGHT, fewestLines);
  return (
    <pre style={{ height }} className="overflow-hidden py-2.5 pl-11 text-[12.5px] text-faint leading-5">
      {code}
    </pre>
  );
}
