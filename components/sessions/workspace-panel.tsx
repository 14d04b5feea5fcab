import type { ReactNode } from 'react';
import { AllowedHosts } from './allowed-hosts';
import { FileBrowser } from './file-browser';
import type { Session } from './session';

export function WorkspacePanel({ session }: { session: Session }): ReactNode {
  return (
    <>
      <FileBrowser session={session} />
      <AllowedHosts session={session} />
    </>
  );
}
