import type * as Monaco from './bundle/monaco';

// Monaco takes no CSS variables, so the page's colours are repeated here. All text has AA contrast.
const PALETTES = {
  light: {
    surface: '#ffffff',
    raised: '#ffffff',
    line: '#d2d3da',
    ink: '#17181c',
    faint: '#666a76',
    accent: '#3c48c9',
    chosen: '#eef0fe',
    string: '#11743f',
    number: '#8f5700',
    danger: '#c0262d',
  },
  dark: {
    surface: '#131418',
    raised: '#1a1b21',
    line: '#393b46',
    ink: '#ededf0',
    faint: '#9094a2',
    accent: '#a0a8ff',
    chosen: '#1e2142',
    string: '#55d08d',
    number: '#eeb64f',
    danger: '#ff8a8a',
  },
};

/** Defines the themes `light` and `dark`. */
export function defineThemes(monaco: typeof Monaco): void {
  for (const [name, palette] of Object.entries(PALETTES)) {
    const { surface, raised, line, ink, faint, accent, chosen, string, number, danger } = palette;
    const tokens = { '': ink, comment: faint, keyword: accent, string, regexp: string, number, 'string.key': accent };
    monaco.editor.defineTheme(name, {
      base: name === 'dark' ? 'vs-dark' : 'vs',
      inherit: false,
      rules: Object.entries(tokens).map(([token, foreground]) => ({ token, foreground })),
      colors: {
        'editor.background': surface,
        'editor.foreground': ink,
        'editor.placeholder.foreground': faint,
        'editor.selectionBackground': `${accent}38`,
        'editor.inactiveSelectionBackground': `${accent}1c`,
        'editor.lineHighlightBackground': `${ink}08`,
        'editorCursor.foreground': accent,
        'editorLineNumber.foreground': faint,
        'editorLineNumber.activeForeground': ink,
        'editorIndentGuide.background1': `${line}80`,
        'editorError.foreground': danger,
        'editorWarning.foreground': number,
        'editorWidget.background': raised,
        'editorWidget.border': line,
        'editorHoverWidget.foreground': ink,
        'editorHoverWidget.highlightForeground': accent,
        'editorSuggestWidget.selectedBackground': chosen,
        'editorSuggestWidget.selectedForeground': ink,
        'editorSuggestWidget.selectedIconForeground': accent,
        'editorSuggestWidget.highlightForeground': accent,
        'editorSuggestWidget.focusHighlightForeground': accent,
        'diffEditor.insertedLineBackground': `${string}12`,
        'diffEditor.insertedTextBackground': `${string}12`,
        'diffEditor.removedLineBackground': `${danger}12`,
        'diffEditor.removedTextBackground': `${danger}12`,
        focusBorder: '#00000000',
      },
    });
  }
}
