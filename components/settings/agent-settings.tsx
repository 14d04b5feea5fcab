import type { ReactNode } from 'react';
import { DeleteAgent } from './delete-agent';
import { RenameAgent } from './rename-agent';

export function AgentSettings(): ReactNode {
  return (
    <>
      <RenameAgent />
      <DeleteAgent />
    </>
  );
}
