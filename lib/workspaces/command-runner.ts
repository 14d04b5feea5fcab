import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { rmSync } from 'node:fs';
import { constants } from 'node:os';
import { SandboxManager, type SandboxRuntimeConfig } from '@anthropic-ai/sandbox-runtime';

// A process of its own for each command: the sandbox library keeps one policy and one proxy for a whole process, and
// hands its own environment on. This one leads a process group, and starts in the command's scratch folder.

export interface RunnerRequest {
  script: string;
  folder: string;
  policy: SandboxRuntimeConfig;
}

export type RunnerReport = { exitCode: number } | { unavailable: string };

async function run({ script, folder, policy }: RunnerRequest): Promise<RunnerReport> {
  await SandboxManager.initialize(policy);
  const confined = await SandboxManager.wrapWithSandbox(script);
  // Node's pipes are sockets, which Linux cannot open as /dev/stdout, as many scripts do. So a real one goes between.
  const line = process.platform === 'linux' ? `set -o pipefail; { ${confined}\n} 2>&1 | cat` : confined;
  const child = spawn('bash', ['-c', line], { cwd: folder, stdio: ['ignore', 'inherit', 'inherit'] });
  const [code, signal] = (await once(child, 'exit')) as [number | null, NodeJS.Signals];
  return { exitCode: code ?? 128 + constants.signals[signal] };
}

// The channel closes when the server dies, however it dies.
process.once('disconnect', () => {
  try {
    rmSync(process.cwd(), { recursive: true, force: true });
  } finally {
    process.kill(-process.pid, 'SIGKILL');
  }
});

process.once('message', async (request: RunnerRequest) => {
  process.send?.(await run(request).catch((error: Error): RunnerReport => ({ unavailable: error.message })));
});
