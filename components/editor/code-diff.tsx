'use client';

import { type ReactNode, useEffect, useRef } from 'react';
import { CodePlaceholder } from './code-placeholder';
import { type EditorLanguage, editorOptions, fitHeight } from './editor-options';
import type { Monaco } from './load-monaco';
import { WithMonaco } from './with-monaco';

type Props = { label: string; language: EditorLanguage; before: string; after: string };

/** Two texts compared, read only: side by side where there is room, with long unchanged stretches folded away. */
export function CodeDiff(props: Props): ReactNode {
  return (
    <div className="min-w-0 overflow-clip rounded-lg border bg-surface">
      <WithMonaco placeholder={<CodePlaceholder code={props.after} fewestLines={1} />}>
        {(monaco) => <LoadedDiff {...props} monaco={monaco} />}
      </WithMonaco>
    </div>
  );
}

function LoadedDiff({ monaco, label, language, before, after }: Props & { monaco: Monaco }): ReactNode {
  const container = useRef<HTMLDivElement>(null);

  useEffect(() => {
    const element = container.current;
    if (!element) return;
    const diff = monaco.editor.createDiffEditor(element, {
      ...editorOptions(),
      readOnly: true,
      tabFocusMode: true,
      hideUnchangedRegions: { enabled: true },
      ignoreTrimWhitespace: false,
      renderGutterMenu: false,
      renderOverviewRuler: false,
      renderLineHighlight: 'none',
      renderSideBySide: before !== '' && after !== '',
      renderSideBySideInlineBreakpoint: 760,
    });
    const original = monaco.editor.createModel(before, language);
    const modified = monaco.editor.createModel(after, language);
    diff.setModel({ original, modified });

    // Monaco drops a side's label whenever the layout changes.
    for (const [side, editor] of Object.entries({
      before: diff.getOriginalEditor(),
      after: diff.getModifiedEditor(),
    })) {
      const name = (): void => editor.updateOptions({ ariaLabel: `${label}, ${side}` });
      editor.onDidChangeConfiguration(name);
      name();
    }

    const fit = (): void => {
      element.style.height = `${fitHeight(diff.getModifiedEditor().getContentHeight(), 1)}px`;
    };
    diff.getModifiedEditor().onDidContentSizeChange(fit);
    fit();

    return () => {
      diff.setModel(null);
      for (const part of [diff, original, modified]) part.dispose();
    };
  }, [monaco, label, language, before, after]);

  return <div ref={container} className="contain-inline-size" />;
}
