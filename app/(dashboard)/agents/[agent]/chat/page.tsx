import type { Metadata } from 'next';

export { ChatPage as default } from '@/components/chat/chat-page';

export const metadata: Metadata = { title: 'Chat' };
