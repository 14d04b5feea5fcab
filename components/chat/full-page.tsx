import type { ReactNode } from 'react';

/** A page as high as the window on a wide screen, so that its thread scrolls and its composer stays in view. */
export function FullPage({ children }: { children: ReactNode }): ReactNode {
  return (
    <div className="mx-auto flex w-full max-w-7xl flex-col gap-5 px-4 py-5 md:px-8 md:pt-8 lg:h-dvh lg:min-h-140">
      {children}
    </div>
  );
}
