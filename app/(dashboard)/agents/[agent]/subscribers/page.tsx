import type { Metadata } from 'next';

export { SubscribersPage as default } from '@/components/subscribers/subscribers-page';

export const metadata: Metadata = { title: 'Subscribers' };
