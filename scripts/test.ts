import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { chromium } from '@playwright/test';
import { launchOptions } from '@/e2e/support/launch-options';

function run(...words: string[]): void {
  execFileSync('npx', words, { stdio: 'inherit', shell: process.platform === 'win32' });
}

function installChromium(): void {
  const canUseApt = process.getuid?.() === 0 && existsSync('/etc/debian_version');
  if (canUseApt) execFileSync('sh', ['-c', 'apt-get update && apt-get install -y chromium'], { stdio: 'inherit' });
  else run('playwright', 'install', 'chromium');
}

try {
  run('vitest', 'run');
  if (!launchOptions.executablePath && !existsSync(chromium.executablePath())) installChromium();
  run('playwright', 'test');
} catch {
  // The command that failed has said why.
  process.exit(1);
}
