'use client';

import { Monitor, Moon, Sun } from 'lucide-react';
import type { ReactNode } from 'react';
import { SegmentedControl } from '@/components/ui/segmented-control';
import { useTheme } from './theme-provider';

const OPTIONS = [
  { value: 'system', label: 'System', icon: Monitor },
  { value: 'light', label: 'Light', icon: Sun },
  { value: 'dark', label: 'Dark', icon: Moon },
] as const;

export function ThemeToggle(): ReactNode {
  const { theme, setTheme } = useTheme();
  return <SegmentedControl label="Theme" value={theme} onChange={setTheme} options={OPTIONS} />;
}
