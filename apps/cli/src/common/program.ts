import manifest from '../../../../package.json';
import { Command } from './arguments';
import { oneLine, reportFailure } from './errors';

/** Runs `recreo` with the commands that `declare` gives it. */
export async function runProgram(declare: (program: Command) => void): Promise<void> {
  const program = new Command('recreo')
    .version(manifest.version)
    .exitOverride()
    .configureOutput({
      outputError: (text, write) => write(`recreo: ${oneLine(text.replace(/^error: /, ''))}\n`),
    });
  declare(program);

  // A reader that has had enough, such as `head`, is not a failure.
  process.stdout.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code !== 'EPIPE') reportFailure(error);
    process.exit();
  });

  process.stderr.on('error', () => undefined);

  await program.parseAsync().catch(reportFailure);
}
