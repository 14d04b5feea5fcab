'use client';

import type { ReactNode } from 'react';
import { CenteredPage } from '@/components/shell/centered-page';

// Every page loads this file's script, so it imports next to nothing.
export default function PageError(): ReactNode {
  return (
    <CenteredPage
      title="This page could not be shown"
      description="If it happens again, the server’s log or the browser’s console has the cause."
    >
      <button type="button" className="link self-center" onClick={() => location.reload()}>
        Try again
      </button>
    </CenteredPage>
  );
}
