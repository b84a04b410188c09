import type { Command } from 'commander';

/** Adds `recreo minesweeper`. */
export function register(program: Command): void {
  program.command('minesweeper').description('Minesweeper');
}
