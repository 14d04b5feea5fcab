'use client';

import { createContext, type ReactNode, use, useState } from 'react';
import { THEME_COOKIE, type Theme } from './theme';

type ThemeChoice = { theme: Theme; setTheme: (theme: Theme) => void };

const YEAR_IN_SECONDS = 365 * 24 * 60 * 60;

const ThemeContext = createContext<ThemeChoice>({ theme: 'system', setTheme: () => {} });

export function ThemeProvider({ initial, children }: { initial: Theme; children: ReactNode }): ReactNode {
  const [theme, setCurrent] = useState(initial);

  function setTheme(next: Theme): void {
    setCurrent(next);
    document.documentElement.dataset.theme = next;
    // biome-ignore lint/suspicious/noDocumentCookie: the Cookie Store API is missing on plain-HTTP addresses.
    document.cookie = `${THEME_COOKIE}=${next}; path=/; max-age=${YEAR_IN_SECONDS}; samesite=lax`;
  }

  return <ThemeContext value={{ theme, setTheme }}>{children}</ThemeContext>;
}

export function useTheme(): ThemeChoice {
  return use(ThemeContext);
}
