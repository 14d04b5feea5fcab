import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { PurposePage } from '@/components/purpose/purpose-page';

export const metadata: Metadata = { title: 'Purpose' };

export default function Page(): ReactNode {
  return <PurposePage />;
}
