import type { Metadata } from 'next';

export { LinkPage as default } from '@/components/chat/link-page';

export const metadata: Metadata = { title: 'Public link' };
