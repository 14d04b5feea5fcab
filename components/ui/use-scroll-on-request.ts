import { type RefObject, useEffect, useRef } from 'react';

/** Brings an element into view each time `request` is a new one. */
export function useScrollOnRequest<Target extends HTMLElement>(request: unknown): RefObject<Target | null> {
  const target = useRef<Target>(null);
  useEffect(() => {
    if (request) target.current?.scrollIntoView({ block: 'nearest' });
  }, [request]);
  return target;
}
