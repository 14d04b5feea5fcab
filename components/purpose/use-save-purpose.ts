import { useMutation, useQueryClient } from '@tanstack/react-query';
import { toast } from 'sonner';
import { ApiError, callOperation } from '@/components/api/call-operation';
import { useAgentName } from '@/components/shell/use-agent-name';
import { readBrokenCases } from '@/lib/cases/breaks-cases';
import { messageOf } from '@/lib/common/errors';
import { stagesOf } from '@/lib/purpose/purpose';
import { toPurpose } from './draft/draft';
import { type DraftProblem, findDraftProblems, locateProblem } from './draft/draft-problems';
import { isDirty, markSaved, receiveVersion } from './draft/draft-state';
import type { DraftStore } from './draft/draft-store';
import { SAVE_KEY } from './use-draft-store';

/** Why a save did not go through, or what it waits for. */
export type Obstacle =
  | { kind: 'problem'; problem: DraftProblem }
  | { kind: 'changed elsewhere' }
  | { kind: 'breaks cases'; lines: string[] }
  | { kind: 'moves people'; count: number; stages: string[] };

/** What the owner has agreed to. */
type Consent = { mayMovePeople?: boolean; mayBreakCases?: boolean };

export interface SavePurpose {
  save(consent?: Consent): void;
  isSaving: boolean;
  obstacle?: Obstacle;
  dismiss(): void;
}

export function useSavePurpose(store: DraftStore, onObstacle: (obstacle: Obstacle) => void): SavePurpose {
  const agent = useAgentName();
  const queries = useQueryClient();

  async function findMoves(): Promise<Obstacle | undefined> {
    const { base, draft } = store.getState();
    const kept = new Set(stagesOf(draft).map(({ key }) => key));
    const removed = stagesOf(base).filter(({ key }) => !kept.has(key));
    if (removed.length === 0) return undefined;
    const counts = new Map(Object.entries((await callOperation('count_subscribers', { agent })).by_stage));
    const occupied = removed.filter(({ key }) => counts.get(key));
    const count = occupied.reduce((sum, { key }) => sum + (counts.get(key) ?? 0), 0);
    return count > 0 ? { kind: 'moves people', count, stages: occupied.map(({ label }) => label) } : undefined;
  }

  async function send(break_cases?: boolean): Promise<Obstacle | undefined> {
    const { draft, version } = store.getState();
    try {
      const saved = await callOperation('put_purpose', { agent, ...toPurpose(draft), version, break_cases });
      store.update((state) => markSaved(state, draft, saved));
      void queries.invalidateQueries({ queryKey: ['get_purpose'] });
      toast.success(`Saved as version ${saved.version}`);
      return undefined;
    } catch (error) {
      const lines = readBrokenCases(messageOf(error));
      if (lines) return { kind: 'breaks cases', lines };
      if (!(error instanceof ApiError && error.code === 'conflict')) throw error;
      const latest = await callOperation('get_purpose', { agent });
      store.update((state) => receiveVersion(state, latest));
      return { kind: 'changed elsewhere' };
    }
  }

  const mutation = useMutation({
    mutationKey: SAVE_KEY,
    async mutationFn({ mayMovePeople, mayBreakCases }: Consent): Promise<Obstacle | undefined> {
      const { draft, incoming } = store.getState();
      if (incoming) return { kind: 'changed elsewhere' };
      const [problem] = findDraftProblems(draft);
      if (problem) return { kind: 'problem', problem };
      try {
        return (mayMovePeople ? undefined : await findMoves()) ?? (await send(mayBreakCases));
      } catch (error) {
        return { kind: 'problem', problem: locateProblem(draft, messageOf(error)) };
      }
    },
    onSuccess: (obstacle) => obstacle && onObstacle(obstacle),
  });

  return {
    save: (consent = {}) => isDirty(store.getState()) && !mutation.isPending && mutation.mutate(consent),
    isSaving: mutation.isPending,
    obstacle: mutation.data,
    dismiss: mutation.reset,
  };
}
