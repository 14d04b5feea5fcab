import type { ReactNode } from 'react';
import { SettingsTabs } from '@/components/settings/settings-tabs';
import { Page } from '@/components/ui/page';
import { PageHeader } from '@/components/ui/page-header';

export default function SettingsLayout({ children }: { children: ReactNode }): ReactNode {
  return (
    <Page width="narrow">
      <PageHeader title="Settings" />
      <SettingsTabs />
      {children}
    </Page>
  );
}
