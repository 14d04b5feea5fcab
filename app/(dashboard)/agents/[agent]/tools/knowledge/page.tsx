import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { KnowledgeGraph } from '@/components/tools/knowledge-graph';

export const metadata: Metadata = { title: 'Knowledge' };

export default function Page(): ReactNode {
  return <KnowledgeGraph />;
}
