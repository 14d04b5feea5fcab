import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { Connect } from '@/components/connect/connect';

export const metadata: Metadata = { title: 'Connect' };

export default function ConnectPage(): ReactNode {
  return <Connect />;
}
