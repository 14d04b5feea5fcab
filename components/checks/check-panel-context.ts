import { createContext, use } from 'react';
import type { Sample } from '@/lib/checks/sample';
import type { Goal, Purpose } from '@/lib/purpose/purpose';
import type { Language } from '@/lib/sandbox/sandbox';

/** The check in an open editor, as it stands unsaved. */
export interface OpenCheck {
  goal: Goal;
  /** The key of its stage, `_flat` when there are none. */
  stage: string;
  code: string;
  language: Language;
  /** The unsaved purpose, cut down to this goal's stage. */
  purpose: Purpose;
  /** What Test would send. Absent while one of its fields is not valid JSON. */
  sample?: Sample;
  loadSample(sample: Sample): void;
}

export const OpenCheckContext = createContext<OpenCheck | undefined>(undefined);

/** For components that `CheckEditor` renders. */
export function useCheckPanel(): OpenCheck {
  const check = use(OpenCheckContext);
  if (!check) throw new Error('useCheckPanel needs a CheckEditor around it');
  return check;
}
