import type { ReactNode } from 'react';
import { useStore } from '@/components/drafts/store';
import { Section } from '@/components/ui/section';
import { Textarea } from '@/components/ui/textarea';
import type { DraftStore } from './draft/draft-store';

export function ObjectiveSection({ store }: { store: DraftStore }): ReactNode {
  const { draft } = useStore(store);
  return (
    <Section title="Objective" description="The built-in agent’s instructions, in every stage.">
      <Textarea
        aria-label="Objective"
        rows={2}
        placeholder="Book dental appointments. Be brief and friendly, and never give medical advice."
        value={draft.objective}
        onChange={({ target }) => store.edit((latest) => ({ ...latest, objective: target.value }))}
      />
    </Section>
  );
}
