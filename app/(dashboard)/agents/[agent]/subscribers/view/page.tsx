import type { Metadata } from 'next';

export { SubscriberPage as default } from '@/components/subscribers/subscriber-page';

export const metadata: Metadata = { title: 'Subscriber' };
