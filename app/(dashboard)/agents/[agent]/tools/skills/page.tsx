import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { SkillList } from '@/components/skills/skill-list';

export const metadata: Metadata = { title: 'Skills' };

export default function Page(): ReactNode {
  return <SkillList />;
}
