import type { Metadata } from 'next';

export { RunsPage as default } from '@/components/runs/runs-page';

export const metadata: Metadata = { title: 'Runs' };
