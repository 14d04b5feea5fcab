import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { BuiltInTools } from '@/components/tools/built-in-tools';
import { SearchService } from '@/components/tools/search-service';

export const metadata: Metadata = { title: 'Tools' };

export default function Page(): ReactNode {
  return (
    <>
      <BuiltInTools />
      <SearchService />
    </>
  );
}
