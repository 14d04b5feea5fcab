'use client';

import { RotateCw } from 'lucide-react';
import type { ReactNode } from 'react';
import { CenteredPage } from '@/components/shell/centered-page';
import { Button } from '@/components/ui/button';

export default function PageError(): ReactNode {
  return (
    <CenteredPage
      title="This page could not be shown"
      description="If it happens again, the server's log or the browser's console has the cause."
    >
      <Button icon={RotateCw} className="self-center" onClick={() => location.reload()}>
        Try again
      </Button>
    </CenteredPage>
  );
}
