import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { UsageReport } from '@/components/usage/usage-report';

export const metadata: Metadata = { title: 'Usage' };

export default function UsagePage(): ReactNode {
  return <UsageReport />;
}
