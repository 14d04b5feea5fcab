/** The page that `?next=` asks for, if it is one of an agent's. Anyone can write that link, so nothing else is followed. */
export function returnAddress(signInAddress: string): string {
  const next = new URL(signInAddress).searchParams.get('next');
  return next?.startsWith('/agents/') ? next : '/';
}
