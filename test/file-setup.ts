import fc from 'fast-check';
import { afterAll, vi } from 'vitest';

fc.configureGlobal({ seed: Number(process.env.PROPERTY_SEED ?? 1), numRuns: 200 });

// Far from UTC, so that whatever goes by the host's zone shows.
process.env.TZ = 'Asia/Tokyo';

// Test files share a process.
afterAll(() => {
  vi.unstubAllEnvs().unstubAllGlobals().restoreAllMocks().useRealTimers();
});
