import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { DeliveryLog } from '@/components/events/delivery-log';

export const metadata: Metadata = { title: 'Deliveries' };

export default function DeliveriesPage(): ReactNode {
  return <DeliveryLog />;
}
