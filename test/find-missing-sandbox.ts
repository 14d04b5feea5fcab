import { spawnSync } from 'node:child_process';

const PROBES = {
  linux: [
    ['bwrap', '--unshare-all', '--ro-bind', '/', '/', '--proc', '/proc', 'true'],
    ['socat', '-V'],
    ['rg', '-V'],
  ],
  darwin: [['rg', '-V']],
};

/** Why commands cannot be confined on this machine, if they cannot. It asks the system, never the code under test. */
export function findMissingSandbox(): string | undefined {
  const probes = PROBES[process.platform as keyof typeof PROBES];
  if (!probes) return `there is no command sandbox on ${process.platform}`;
  const failed = probes.find(([program = '', ...args]) => spawnSync(program, args).status !== 0);
  return failed && `the command sandbox needs a working ${failed[0]}`;
}
