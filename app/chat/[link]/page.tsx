import type { Metadata } from 'next';

export { PublicChat as default } from '@/components/chat/public-chat';

export const metadata: Metadata = { title: { absolute: 'Chat' }, robots: { index: false }, referrer: 'same-origin' };
