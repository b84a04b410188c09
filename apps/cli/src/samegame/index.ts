import type { Command } from 'commander';

/** Adds `recreo samegame`. */
export function register(program: Command): void {
  program.command('samegame').description('SameGame');
}
