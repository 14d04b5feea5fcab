import type { Metadata } from 'next';

export { ModelsPage as default } from '@/components/models/models-page';

export const metadata: Metadata = { title: 'Models' };
