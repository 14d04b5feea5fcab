import type { Metadata } from 'next';

export { ConversationPage as default } from '@/components/conversations/conversation-page';

export const metadata: Metadata = { title: 'Conversation' };
