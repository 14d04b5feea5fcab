import type { Language } from '@/lib/sandbox/sandbox';

export const LANGUAGE_NAMES: Record<Language, string> = { javascript: 'JavaScript', python: 'Python' };
