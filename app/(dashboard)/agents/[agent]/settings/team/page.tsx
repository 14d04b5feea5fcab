import type { Metadata } from 'next';

export { TeamSettings as default } from '@/components/settings/team-settings';

export const metadata: Metadata = { title: 'Team' };
