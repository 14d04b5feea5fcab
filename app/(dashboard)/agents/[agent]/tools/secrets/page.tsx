import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { SecretList } from '@/components/tools/secret-list';

export const metadata: Metadata = { title: 'Secrets' };

export default function Page(): ReactNode {
  return <SecretList />;
}
