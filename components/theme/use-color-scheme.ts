import { useSyncExternalStore } from 'react';
import type { ColorScheme } from './theme';
import { useTheme } from './theme-provider';

const PREFERS_DARK = '(prefers-color-scheme: dark)';

function subscribe(onChange: () => void): () => void {
  const query = matchMedia(PREFERS_DARK);
  query.addEventListener('change', onChange);
  return () => query.removeEventListener('change', onChange);
}

/** The scheme on screen, for parts that do not take their colours from the stylesheet. */
export function useColorScheme(): ColorScheme {
  const { theme } = useTheme();
  const system = useSyncExternalStore<ColorScheme>(
    subscribe,
    () => (matchMedia(PREFERS_DARK).matches ? 'dark' : 'light'),
    () => 'light',
  );
  return theme === 'system' ? system : theme;
}
