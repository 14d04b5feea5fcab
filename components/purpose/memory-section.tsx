import type { ReactNode } from 'react';
import { useStore } from '@/components/drafts/store';
import { Field } from '@/components/ui/field';
import { Section } from '@/components/ui/section';
import type { DraftStore } from './draft/draft-store';
import { ListInput } from './list-input';

export function MemorySection({ store }: { store: DraftStore }): ReactNode {
  const { draft } = useStore(store);
  return (
    <Section
      title="Memory"
      description="Checks trust a subscriber’s structured memory, so a model cannot write to it unless you allow it."
    >
      <Field
        label="Keys the model may write"
        hint="Leave out any key that a check reads, or the agent could forge its own proof."
      >
        <ListInput
          values={draft.model_memory_keys}
          placeholder="Type a key and press Enter"
          onChange={(model_memory_keys) => store.edit((latest) => ({ ...latest, model_memory_keys }))}
        />
      </Field>
    </Section>
  );
}
