// Starts other programs. On Windows `npm` and its tools are `.cmd` files, which cross-spawn can
// start and `node:child_process` cannot.
import spawn from 'cross-spawn';

/** Runs a program in this terminal, and throws if it fails. */
export function run(command, args, options) {
  const { error, status, stdout } = spawn.sync(command, args, { stdio: 'inherit', ...options });
  if (error) throw error;
  if (status === 0) return stdout;
  throw new Error(`${[command, ...args].join(' ')} failed.\n${stdout ?? ''}`);
}

/** Runs a program, and returns what it printed. If it fails, that is in the error's message. */
export const outputOf = (command, args, options) =>
  run(command, args, { stdio: ['ignore', 'pipe', 'inherit'], encoding: 'utf8', ...options });
