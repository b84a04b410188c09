import type { Command } from 'commander';

/** Adds `recreo life`. */
export function register(program: Command): void {
  program.command('life').description('Life');
}
