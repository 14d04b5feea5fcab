import type { ReactNode } from 'react';

export function Logo({ size }: { size: number }): ReactNode {
  // biome-ignore lint/performance/noImgElement: a small vector image gains nothing from the image optimiser.
  return <img src="/icon.svg" alt="" width={size} height={size} className="shrink-0" />;
}
