import { defineThemes } from './define-themes';
import { EDITOR_FONT } from './editor-options';
import { provideLanguageHelp } from './provide-language-help';

export type Monaco = typeof import('./bundle/monaco');

let loading: Promise<Monaco> | undefined;

/** Fetches the bundle that `scripts/build-editor.ts` made, once. After a failure the next call tries again. */
export function loadMonaco(): Promise<Monaco> {
  loading ??= load().catch((cause: unknown) => {
    loading = undefined;
    throw new Error('The editor could not be fetched from the server. Your code is as you left it.', { cause });
  });
  return loading;
}

async function load(): Promise<Monaco> {
  const manifest = await fetch('/editor/manifest.json', { cache: 'no-cache' });
  const folder = `/editor/${(await manifest.json()).version}`;
  const [monaco] = await Promise.all([
    import(/* webpackIgnore: true */ `${folder}/monaco.js`) as Promise<Monaco>,
    addStylesheet(`${folder}/monaco.css`),
    // Monaco measures its font once.
    document.fonts.load(`1em ${EDITOR_FONT}`),
  ]);
  defineThemes(monaco);
  provideLanguageHelp(monaco);
  return monaco;
}

function addStylesheet(href: string): Promise<unknown> {
  return new Promise((onload, onerror) => {
    document.head.append(Object.assign(document.createElement('link'), { rel: 'stylesheet', href, onload, onerror }));
  });
}
