import { defineConfig } from 'vitest/config';

const STORE_TESTS = '{db,lib,test}/**/*.store.test.ts';

export default defineConfig({
  resolve: { alias: { '@': import.meta.dirname } },
  test: {
    globalSetup: 'test/global-setup.ts',
    setupFiles: 'test/seed-properties.ts',
    testTimeout: 60_000,
    hookTimeout: 120_000,
    expect: { poll: { timeout: 20_000 } },
    maxWorkers: 2,
    projects: [
      { extends: true, test: { name: 'sqlite', include: ['{app,components,db,lib,test}/**/*.test.{ts,tsx}'] } },
      { extends: true, test: { name: 'pglite', include: [STORE_TESTS], env: { TEST_DATABASE: 'pglite' } } },
    ],
  },
});
