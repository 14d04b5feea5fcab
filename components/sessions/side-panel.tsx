'use client';

import type { ReactNode } from 'react';
import { Card } from '@/components/ui/card';
import { SegmentedControl } from '@/components/ui/segmented-control';
import { useSearchState } from '@/components/ui/use-search-state';
import { AllowedHosts } from './allowed-hosts';
import { FileBrowser } from './file-browser';
import { GoalPanel } from './goal-panel';
import { LoopList } from './loop-list';
import type { Session } from './session';

export function SidePanel({ session }: { session: Session }): ReactNode {
  const [search, setSearch] = useSearchState();
  const { goal, mission, loops } = session;
  const panels = [
    { value: 'goal', label: mission ? 'Mission' : 'Goal' },
    { value: 'loops', label: loops.length > 0 ? `Loops (${loops.length})` : 'Loops' },
    { value: 'workspace', label: 'Workspace' },
  ] as const;
  const usual = panels[loops.length > 0 && !goal && !mission ? 1 : 0];
  const { value: shown, label } = panels.find(({ value }) => value === search.get('panel')) ?? usual;
  return (
    <Card className="flex min-h-0 flex-1 flex-col">
      <div className="flex h-12 shrink-0 items-center border-b px-4">
        <SegmentedControl
          label="Panel"
          value={shown}
          options={panels}
          onChange={(panel) => setSearch({ panel }, 'replace')}
        />
      </div>
      <section
        aria-label={label}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: a region that scrolls must be reachable by keyboard.
        tabIndex={0}
        className="relative min-h-0 flex-1 divide-y overflow-y-auto rounded-b-lg -outline-offset-2"
      >
        {shown === 'goal' && <GoalPanel session={session} />}
        {shown === 'loops' && <LoopList session={session} />}
        {shown === 'workspace' && <FileBrowser session={session} />}
        {shown === 'workspace' && <AllowedHosts session={session} />}
      </section>
    </Card>
  );
}
