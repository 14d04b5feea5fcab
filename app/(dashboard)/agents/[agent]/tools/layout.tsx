import type { ReactNode } from 'react';
import { ToolsTabs } from '@/components/tools/tools-tabs';
import { Page } from '@/components/ui/page';
import { PageHeader } from '@/components/ui/page-header';

export default function ToolsLayout({ children }: { children: ReactNode }): ReactNode {
  return (
    <Page width="narrow">
      <PageHeader title="Tools" description="What your checks, your code and the built-in agent can call on." />
      <ToolsTabs />
      {children}
    </Page>
  );
}
