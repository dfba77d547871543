import { readConfig, resetPasswordOffline } from '@thrum/server';
import { Command } from 'commander';
import { printLines } from './terminal.ts';

async function resetPassword(username: string): Promise<void> {
  const { password, disabled } = await resetPasswordOffline(readConfig(process.env), username);
  printLines([
    `${username} is signed out everywhere. The new password is shown only this once.`,
    `Password: ${password}`,
    disabled && 'This user is disabled, and cannot sign in until a superadmin enables them.',
  ]);
}

export function resetPasswordCommand(): Command {
  return new Command('reset-password')
    .description('give a user a new, generated password; Thrum may be running')
    .argument('<user>', 'the username')
    .action(resetPassword);
}
