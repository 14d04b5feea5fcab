import { useState } from 'react';
import { type SampleForm, toSampleForm } from './sample-form';

/** By goal id. Never in browser storage, because a sample can hold a real person's data. */
const kept = new Map<string, SampleForm>();

/** A goal's sample, which is still there when its card is opened again. */
export function useSampleForm(goalId: string): [SampleForm, (form: SampleForm) => void] {
  const [form, setForm] = useState(() => kept.get(goalId) ?? toSampleForm({}));
  const change = (next: SampleForm): void => {
    kept.set(goalId, next);
    setForm(next);
  };
  return [form, change];
}
