import { chromium } from '@playwright/test';
import { launchOptions } from '@/e2e/support/launch-options';
import { signIn } from '@/e2e/support/sign-in';
import type { BenchProduct } from './product';

interface OwnerBrowser {
  /** Loads a page afresh, and waits until it shows a link with this name. */
  show(path: string, linkName: RegExp): Promise<void>;
  close(): Promise<void>;
}

/** A real browser, signed in as the owner. */
export async function openBrowser({ url }: BenchProduct): Promise<OwnerBrowser> {
  const browser = await chromium.launch(launchOptions);
  const page = await browser.newPage({ baseURL: url, viewport: { width: 1440, height: 900 } });
  await signIn(page.request, url);
  return {
    async show(path, linkName) {
      await page.goto(path, { waitUntil: 'commit' });
      // A locator looks less and less often, which would round the time up.
      await page.waitForFunction(
        (name) => Array.from(document.links).some(({ textContent }) => name.test(textContent ?? '')),
        linkName,
      );
    },
    close: () => browser.close(),
  };
}
