import type { Goal } from '@/lib/purpose/purpose';

export const TYPE_NAMES: Record<Goal['type'], string> = {
  text: 'Text',
  enum: 'Enum',
  number: 'Number',
  boolean: 'Boolean',
};
