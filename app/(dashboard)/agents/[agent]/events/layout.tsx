import type { ReactNode } from 'react';
import { EventsHeader } from '@/components/events/events-header';
import { Page } from '@/components/ui/page';

export default function EventsLayout({ children }: { children: ReactNode }): ReactNode {
  return (
    <Page width="narrow">
      <EventsHeader />
      {children}
    </Page>
  );
}
