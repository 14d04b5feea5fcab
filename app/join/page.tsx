import type { Metadata } from 'next';

export { Join as default } from '@/components/auth/join';

export const metadata: Metadata = { title: 'Create your account' };
