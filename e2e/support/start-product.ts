import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { findFreePort } from '@/test/production/find-free-port';

const ENTRY = join(import.meta.dirname, '../../dist/goalkeeper.mjs');

export const OWNER = {
  email: 'owner@example.com',
  password: 'a long test password',
  key: 'gk_owner_key_for_browser_tests_0123456789',
};

export const WITH_OWNER = {
  GOALKEEPER_INIT_EMAIL: OWNER.email,
  GOALKEEPER_INIT_PASSWORD: OWNER.password,
  GOALKEEPER_INIT_API_KEY: OWNER.key,
};

const isHealthy = (url) =>
  fetch(`${url}/api/health`).then(
    (response) => response.ok,
    () => false,
  );

/** Runs the built product, from outside the checkout, with no settings but those given. */
export async function startProduct(settings = {}) {
  const dataDir = await mkdtemp(join(tmpdir(), 'goalkeeper-e2e-'));
  const port = await findFreePort();
  const url = `http://127.0.0.1:${port}`;
  const inherited = Object.entries(process.env).filter(([name]) => !name.startsWith('GOALKEEPER_'));
  const env = { ...Object.fromEntries(inherited), PORT: String(port), GOALKEEPER_DATA_DIR: dataDir, ...settings };
  let output = '';
  let child: ChildProcess;
  let exited: Promise<unknown>;

  async function start() {
    child = spawn(process.execPath, [ENTRY], { cwd: tmpdir(), env, stdio: ['ignore', 'pipe', 'pipe'] });
    exited = once(child, 'exit');
    for (const stream of [child.stdout, child.stderr]) {
      stream.setEncoding('utf8').on('data', (text) => {
        output += text;
      });
    }
    while (!(await isHealthy(url))) {
      if (child.exitCode !== null || child.signalCode) throw new Error(`The server did not start:\n${output}`);
      await setTimeout(100);
    }
  }

  async function end(signal) {
    child.kill(signal);
    await exited;
  }

  await start();
  return {
    url,
    dataDir,
    output: () => output,
    pid: () => child.pid,
    /** Ends the server and starts it again on the same port and data. */
    async restart(signal = 'SIGTERM') {
      await end(signal);
      await start();
    },
    async stop() {
      await end('SIGTERM');
      await rm(dataDir, { recursive: true, force: true });
    },
  };
}
