import type { Command } from 'commander';

/** Adds `recreo arkanoid`. */
export function register(program: Command): void {
  program.command('arkanoid').description('Arkanoid');
}
