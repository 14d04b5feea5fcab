import type { CheckScope } from '@/lib/contract/code-scope';
import type { Template } from '@/lib/contract/template';
import { templatesFor } from '@/lib/contract/templates';
import { type SampleForm, toSampleForm } from './sample-form';

/** Fills in the sample that a template passes with, wherever the owner has not typed their own. */
export function withTemplateSample(form: SampleForm, { sample }: Template, scope: Required<CheckScope>): SampleForm {
  const templates = templatesFor(scope);
  // Only the first template has a sample for every type of goal.
  if (!sample || (scope.goal.type !== 'text' && sample.value !== templates[0]?.sample?.value)) return form;
  const memoryOf = (of: Template['sample']): string => toSampleForm({ sample_memory: of?.memory }).memory;
  const isOwnValue = form.value !== '' && templates.every((other) => other.sample?.value !== form.value);
  const isOwnMemory = form.memory !== '' && templates.every((other) => memoryOf(other.sample) !== form.memory);
  return {
    ...form,
    value: isOwnValue ? form.value : sample.value,
    memory: isOwnMemory ? form.memory : memoryOf(sample),
  };
}
