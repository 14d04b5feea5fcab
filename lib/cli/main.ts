#!/usr/bin/env node
import { program } from 'commander';
import { resetPassword } from '@/lib/auth/reset-password';
import { messageOf } from '@/lib/common/errors';
import { closeContext, openContext } from '@/lib/server/open-context';
import { serve } from '@/lib/server/serve';
import { readSettings } from '@/lib/settings/read-settings';

program.name('goalkeeper').description('Makes an AI agent prove that its goals are met.');

program
  .command('serve', { isDefault: true })
  .description('run the dashboard and the API')
  .option('--dev', 'compile pages on demand', false)
  .action((options: { dev: boolean }) => serve(readSettings(process.env), options));

program
  .command('reset-password <email>')
  .description('give an owner a new password, and print it')
  .action(async (email: string) => {
    const context = await openContext(readSettings(process.env));
    console.log(`The new password is ${await resetPassword(context, email)}`);
    await closeContext(context);
  });

try {
  await program.parseAsync();
  process.exit();
} catch (error) {
  console.error(messageOf(error));
  process.exit(1);
}
