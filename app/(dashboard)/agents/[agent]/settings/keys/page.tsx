import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { KeyList } from '@/components/keys/key-list';

export const metadata: Metadata = { title: 'Keys' };

export default function KeysPage(): ReactNode {
  return <KeyList />;
}
