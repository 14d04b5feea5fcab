import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { Refusal } from '@/lib/common/errors';
import { packagePath } from '@/lib/common/package-path';
import { MINUTE } from '@/lib/common/time';
import { type Confinement, commandPolicy } from './command-policy';
import type { CommandResult } from './command-result';
import type { RunnerReport, RunnerRequest } from './command-runner';

const TIME_LIMIT = 5 * MINUTE;
const KEPT_CHARACTERS = 8000;
const TIMED_OUT = 124;
/** Printed from inside the sandbox, which tells a command that failed from a sandbox that never started. */
const STARTED = '\u0002';

interface Limits {
  signal?: AbortSignal;
  timeLimit?: number;
}

function refuseWithoutSandbox(cause: string): never {
  throw new Refusal(
    'unavailable',
    `Commands cannot run, because their sandbox did not start: ${cause.trim()}\nOn Linux, install it with "sudo apt-get install bubblewrap socat ripgrep" and allow user namespaces. On macOS, "brew install ripgrep". On Windows, use WSL 2.`,
  );
}

function startRunner(command: string, scratch: string): ChildProcess {
  return spawn(process.execPath, [packagePath('dist/command-runner.mjs')], {
    cwd: scratch,
    env: {
      PATH: process.env.PATH,
      HOME: scratch,
      TMPDIR: scratch,
      CLAUDE_CODE_TMPDIR: scratch,
      LANG: 'C.UTF-8',
      WORKSPACE_COMMAND: command,
      WORKSPACE_PATH: `${dirname(process.execPath)}:${process.env.PATH}`,
    } as unknown as NodeJS.ProcessEnv,
    detached: true,
    stdio: ['ignore', 'pipe', 'pipe', 'ipc'],
  });
}

async function supervise(runner: ChildProcess, { signal, timeLimit = TIME_LIMIT }: Limits) {
  const seen = { hasStarted: false, isLate: false, output: '', report: undefined as RunnerReport | undefined };
  const endGroup = (): void => {
    if (runner.pid && runner.exitCode === null && runner.signalCode === null) process.kill(-runner.pid, 'SIGKILL');
  };
  const timer = setTimeout(() => {
    seen.isLate = true;
    endGroup();
  }, timeLimit);

  for (const stream of [runner.stdout, runner.stderr]) {
    stream?.setEncoding('utf8').on('data', (text: string) => {
      seen.hasStarted ||= text.includes(STARTED);
      seen.output = (seen.output + text).slice(-KEPT_CHARACTERS);
    });
  }
  runner.once('message', (report: RunnerReport) => {
    seen.report = report;
    endGroup();
  });
  // A process that has left the group could hold the pipes open for ever.
  runner.once('exit', () => {
    setTimeout(() => [runner.stdout, runner.stderr].map((stream) => stream?.destroy()), 2000).unref();
  });
  signal?.addEventListener('abort', endGroup);
  try {
    await once(runner, 'close');
    return seen;
  } finally {
    clearTimeout(timer);
    signal?.removeEventListener('abort', endGroup);
  }
}

/** Runs a bash command in the workspace, confined. Nothing that it started outlives it. */
export async function runCommand(where: Confinement, command: string, limits: Limits = {}): Promise<CommandResult> {
  const scratch = await mkdtemp(join(tmpdir(), 'goalkeeper-run-'));
  try {
    const request: RunnerRequest = {
      script: `printf '${STARTED}'; PATH="$WORKSPACE_PATH" exec "$BASH" -c "$WORKSPACE_COMMAND" 2>&1`,
      folder: where.folder,
      policy: commandPolicy(where, scratch),
    };
    limits.signal?.throwIfAborted();
    const runner = startRunner(command, scratch);
    runner.send(request);
    const { hasStarted, isLate, output, report } = await supervise(runner, limits);
    limits.signal?.throwIfAborted();

    const text = output.replaceAll(STARTED, '').replaceAll('\0', '').toWellFormed();
    if (isLate) return { command, exit_code: TIMED_OUT, timed_out: true, output: text };
    if (report && 'unavailable' in report) refuseWithoutSandbox(report.unavailable);
    if (!report || !hasStarted) refuseWithoutSandbox(text);
    return { command, exit_code: report.exitCode, timed_out: false, output: text };
  } finally {
    // A command can leave files that cannot be removed, which is no reason to lose its result.
    await rm(scratch, { recursive: true, force: true }).catch(() => {});
  }
}
