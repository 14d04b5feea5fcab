import { useKeptState } from '@/components/ui/use-kept-state';
import { type SampleForm, toSampleForm } from './sample-form';

const EMPTY = toSampleForm({});
const forms = new Map<string, SampleForm>();

/** A goal's sample, which is still there when its card is opened again. */
export function useSampleForm(goalId: string): [SampleForm, (form: SampleForm) => void] {
  const [form = EMPTY, setForm] = useKeptState(forms, goalId);
  return [form, setForm];
}
