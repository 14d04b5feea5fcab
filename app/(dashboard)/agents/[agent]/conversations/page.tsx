import type { Metadata } from 'next';

export { ConversationsPage as default } from '@/components/conversations/conversations-page';

export const metadata: Metadata = { title: 'Conversations' };
