import type { Reporter } from 'vitest/node';
import { groupBy } from '../lib/common/group-by';

/** Ends a run with why tests were skipped, which the default reporter leaves out. */
export const reportSkips: Reporter = {
  onTestRunEnd(modules) {
    const skipped = modules.flatMap(({ children }) => [...children.allTests('skipped')]);
    for (const [reason, tests] of groupBy(skipped, (test) => test.result().note)) {
      if (reason) console.log(`Skipped ${tests.length}: ${reason}.`);
    }
  },
};
