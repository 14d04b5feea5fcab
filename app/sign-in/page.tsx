import type { Metadata } from 'next';

export { SignIn as default } from '@/components/auth/sign-in';

export const metadata: Metadata = { title: 'Sign in' };
