import { z } from 'zod';
import { SECOND } from '@/lib/common/time';
import { defineModelTool, type ModelTool } from '@/lib/models/model-tool';
import { holdDelay } from './loop';

/** How a dynamic loop's run picks the delay before the next. */
export function paceTool(onPick: (delay: number) => void): ModelTool {
  return defineModelTool({
    name: 'schedule_next_run',
    description: 'Say how long after this run the loop should run again: from 60 to 3600 seconds.',
    input: z.object({ delay_seconds: z.coerce.number() }),
    async run({ delay_seconds }) {
      const delay = holdDelay(delay_seconds * SECOND);
      onPick(delay);
      return { delay_seconds: delay / SECOND };
    },
  });
}
