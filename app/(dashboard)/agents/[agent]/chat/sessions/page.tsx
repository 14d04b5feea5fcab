import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { Sessions } from '@/components/sessions/sessions';

export const metadata: Metadata = { title: 'Sessions' };

export default function Page(): ReactNode {
  return <Sessions />;
}
