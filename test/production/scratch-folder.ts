import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll } from 'vitest';

const root = mkdtempSync(join(tmpdir(), 'goalkeeper-'));
afterAll(() => rmSync(root, { recursive: true, force: true }));

/** An empty folder that goes when the test file ends. */
export const scratchFolder = () => mkdtempSync(join(root, 'scratch-'));
