import type { CheckScope } from '@/lib/contract/code-scope';
import type { Template } from '@/lib/contract/template';
import { templatesFor } from '@/lib/contract/templates';
import { type SampleForm, toSampleForm } from './sample-form';

/** Fills in the sample that a template passes with, wherever the owner has not typed their own. */
export function withTemplateSample(form: SampleForm, { sample }: Template, scope: Required<CheckScope>): SampleForm {
  if (!sample || scope.goal.type !== 'text') return form;
  const isOwnValue = form.value !== '' && templatesFor(scope).every((other) => other.sample?.value !== form.value);
  return {
    ...form,
    value: isOwnValue ? form.value : sample.value,
    memory: form.memory || toSampleForm({ sample_memory: sample.memory }).memory,
  };
}
