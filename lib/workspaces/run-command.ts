import { type ChildProcess, spawn } from 'node:child_process';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, isAbsolute, join } from 'node:path';
import { Refusal } from '@/lib/common/errors';
import { packagePath } from '@/lib/common/package-path';
import { type Confinement, commandPolicy } from './command-policy';
import type { CommandResult } from './command-result';
import type { RunnerRequest } from './command-runner';
import { STARTED, superviseRunner } from './supervise-runner';
import { isWithin } from './workspace';

const LONGEST_COMMAND_BYTES = 100_000;
const TIMED_OUT = 124;

/** The command travels in a variable, so no shell outside the sandbox ever reads it. */
const SCRIPT = `printf '${STARTED}'; PATH="$WORKSPACE_PATH" exec "$BASH" -c "$WORKSPACE_COMMAND" 2>&1`;

function refuseWithoutSandbox(cause: string): never {
  throw new Refusal(
    'unavailable',
    `Commands cannot run, because their sandbox did not start: ${cause.trim()}\nOn Linux, install it with "sudo apt-get install bubblewrap socat ripgrep" and allow user namespaces. On macOS, "brew install ripgrep". On Windows, use WSL 2.`,
  );
}

function startRunner(command: string, folder: string, scratch: string): ChildProcess {
  // The runner is not confined, so it must never find a program that the agent wrote.
  const entries = (process.env.PATH ?? '').split(':');
  const path = entries.filter((entry) => isAbsolute(entry) && !isWithin(folder, entry)).join(':');
  const env: Record<string, string> = {
    PATH: path,
    HOME: scratch,
    TMPDIR: scratch,
    CLAUDE_CODE_TMPDIR: scratch,
    LANG: 'C.UTF-8',
    WORKSPACE_COMMAND: command,
    WORKSPACE_PATH: `${dirname(process.execPath)}:${path}`,
  };
  return spawn(process.execPath, [packagePath('dist/command-runner.mjs')], {
    cwd: scratch,
    env: env as NodeJS.ProcessEnv,
    detached: true,
    stdio: ['ignore', 'pipe', 'pipe', 'ipc'],
  });
}

/** Runs a bash command in the workspace, confined. Nothing that it started outlives it. */
export async function runCommand(where: Confinement, command: string, signal?: AbortSignal): Promise<CommandResult> {
  if (command.includes('\0') || Buffer.byteLength(command) > LONGEST_COMMAND_BYTES) {
    throw new Refusal('invalid_input', 'A command must be under 100 KB and hold no NUL. Put a long one in a file.');
  }
  if (process.platform === 'win32') refuseWithoutSandbox('Windows is not supported.');
  const scratch = await mkdtemp(join(tmpdir(), 'goalkeeper-run-'));
  try {
    const request: RunnerRequest = { script: SCRIPT, folder: where.folder, policy: commandPolicy(where, scratch) };
    signal?.throwIfAborted();
    const runner = startRunner(command, where.folder, scratch);
    runner.send(request);
    const { hasStarted, isLate, output, report } = await superviseRunner(runner, signal);
    signal?.throwIfAborted();

    const text = output.replaceAll(STARTED, '').replaceAll('\0', '').toWellFormed();
    if (isLate) return { command, exit_code: TIMED_OUT, timed_out: true, output: text };
    if (report && 'unavailable' in report) refuseWithoutSandbox(report.unavailable);
    if (!hasStarted) refuseWithoutSandbox(text);
    if (!report) throw new Refusal('unavailable', 'The command was killed from outside, perhaps for lack of memory.');
    return { command, exit_code: report.exitCode, timed_out: false, output: text };
  } finally {
    // A command can leave files that cannot be removed, which is no reason to lose its result.
    await rm(scratch, { recursive: true, force: true }).catch(() => {});
  }
}
