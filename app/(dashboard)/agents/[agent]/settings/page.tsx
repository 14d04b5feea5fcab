import type { Metadata } from 'next';

export { AgentSettings as default } from '@/components/settings/agent-settings';

export const metadata: Metadata = { title: 'Settings' };
