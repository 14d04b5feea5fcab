/** A key held with Command or Control, as this computer's keyboard names it. Call it only in the browser. */
export function shortcutLabel(key: string): string {
  return /Mac|iPhone|iPad/.test(navigator.userAgent) ? `⌘ ${key}` : `Ctrl ${key}`;
}
