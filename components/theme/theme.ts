export type ColorScheme = 'light' | 'dark';
export type Theme = ColorScheme | 'system';

export const THEME_COOKIE = 'goalkeeper-theme';

export function parseTheme(cookie: string | undefined): Theme {
  return cookie === 'light' || cookie === 'dark' ? cookie : 'system';
}
