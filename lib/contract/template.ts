import type { JsonObject } from '@/lib/common/json';
import type { Language } from '@/lib/sandbox/sandbox';

export interface Template {
  name: string;
  description: string;
  code: Record<Language, string>;
  /** What a check needs for a `met` in Test. */
  sample?: { value: string; memory?: JsonObject };
}
