import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { chromium } from '@playwright/test';
import { launchOptions } from '@/e2e/support/launch-options';

function succeeds(commandLine: string): boolean {
  return spawnSync(commandLine, { stdio: 'inherit', shell: true }).status === 0;
}

function canLaunchPlaywrightsBrowser(): Promise<boolean> {
  return chromium.launch(launchOptions).then(
    (browser) => browser.close().then(() => true),
    () => false,
  );
}

function isRootOnDebian(): boolean {
  const release = '/etc/os-release';
  return process.getuid?.() === 0 && existsSync(release) && /^ID=debian$/m.test(readFileSync(release, 'utf8'));
}

/** Finds a browser or installs one, and says whether there now is one. */
async function provideBrowser(): Promise<boolean> {
  if (launchOptions.executablePath || (await canLaunchPlaywrightsBrowser())) return true;
  console.log('The browser tests need Chromium. Installing it.');
  if (isRootOnDebian()) return succeeds('apt-get update && apt-get install -y chromium');
  return succeeds('playwright install --only-shell chromium') && canLaunchPlaywrightsBrowser();
}

if (!succeeds('vitest run')) process.exit(1);
if (await provideBrowser()) process.exit(succeeds('playwright test') ? 0 : 1);
console.warn(
  'SKIPPED the browser tests: no Chromium could be installed and started. Put one on the PATH, or name it in GOALKEEPER_TEST_CHROMIUM.',
);
