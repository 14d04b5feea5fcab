import { SlidersHorizontal, Trash2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { toast } from 'sonner';
import { CheckTrials } from '@/components/cases/check-trials';
import { useStore } from '@/components/drafts/store';
import { HandlerEditor } from '@/components/editor/handler-editor';
import type { PlacedDraftGoal } from '@/components/purpose/draft/draft';
import type { DraftStore } from '@/components/purpose/draft/draft-store';
import { updateGoal } from '@/components/purpose/draft/edit-goals';
import { Badge } from '@/components/ui/badge';
import { Button } from '@/components/ui/button';
import { IconButton } from '@/components/ui/icon-button';
import type { Language } from '@/lib/sandbox/sandbox';
import { checkScope } from './check-scope';
import { SampleDetails } from './sample-details';
import { countDetails, readSampleForm, toSampleForm } from './sample-form';
import { SampleValue } from './sample-value';
import { TestOutcome } from './test-outcome';
import { useCheckTest } from './use-check-test';
import { useSampleForm } from './use-sample-form';
import { withTemplateSample } from './with-template-sample';

type Props = { store: DraftStore; place: PlacedDraftGoal; language: Language; autoFocus: boolean };

export function CheckEditor({ store, place, language, autoFocus }: Props): ReactNode {
  const { base, draft } = useStore(store);
  const { goal } = place;
  const code = goal.evaluator_code;
  const scope = checkScope(draft, place);
  const [form, setForm] = useSampleForm(goal.id);
  const [showsDetails, setShowsDetails] = useState(false);

  const test = useCheckTest(draft, place, form);
  const run = test.isOutdated ? undefined : test.run;

  function write(evaluator_code: string, evaluator_language?: Language): void {
    store.edit((latest) => updateGoal(latest, goal.id, { evaluator_code, evaluator_language }));
  }

  function remove(): void {
    write('');
    toast('Removed the check', { action: { label: 'Undo', onClick: () => write(code, language) }, duration: 10_000 });
  }

  const detailCount = countDetails(form);
  return (
    <HandlerEditor
      label={`Check for ${goal.label || goal.key}`}
      scope={scope}
      code={code}
      language={language}
      autoFocus={autoFocus}
      onChange={(handler) => write(handler.code, handler.language)}
      onTemplate={(template) => setForm(withTemplateSample(form, template, scope))}
      onTest={test.start}
      isTesting={test.isRunning}
      error={run?.error}
      actions={<IconButton icon={Trash2} size="sm" label="Remove check" onClick={remove} />}
      testInput={
        <>
          <SampleValue
            goal={goal}
            value={form.value}
            onChange={(value) => setForm({ ...form, value })}
            onEnter={test.start}
          />
          <Button
            variant="ghost"
            icon={SlidersHorizontal}
            aria-expanded={showsDetails}
            onClick={() => setShowsDetails(!showsDetails)}
          >
            Sample data {detailCount > 0 && <Badge tone="accent">{detailCount}</Badge>}
          </Button>
        </>
      }
    >
      <TestOutcome test={test} />
      {showsDetails && <SampleDetails scope={scope} form={form} onChange={setForm} />}
      <CheckTrials
        base={base}
        place={place}
        sample={readSampleForm(form).sample}
        source={form.source}
        tested={run}
        loadSample={(sample, source) => {
          setForm({ ...toSampleForm(sample), source });
          setShowsDetails(true);
        }}
      />
    </HandlerEditor>
  );
}
