import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { Channels } from '@/components/events/channels';

export const metadata: Metadata = { title: 'Events' };

export default function EventsPage(): ReactNode {
  return <Channels />;
}
