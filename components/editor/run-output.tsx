import type { ReactNode } from 'react';

/** Text that code produced, which may be long. */
export function RunOutput({ label, text }: { label: string; text: string }): ReactNode {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a region that scrolls must be reachable by keyboard.
    <figure aria-label={label} tabIndex={0} className="max-h-60 overflow-y-auto rounded-xs">
      <pre className="wrap-anywhere whitespace-pre-wrap text-xs leading-5">{text}</pre>
    </figure>
  );
}
