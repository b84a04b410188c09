import { writeOutput, type ResultFlags } from '../../common/files';
import { describeResults } from './describe';
import { formatResults, type Results } from './results-file';

/** Prints the results, on standard error if `--output` has taken standard output, and writes them. */
export async function report(results: Results, { output, json }: ResultFlags): Promise<void> {
  // Printing comes first, so that a full disk does not cost the results.
  if (json) await writeOutput('-', formatResults(results));
  else (output === '-' ? process.stderr : process.stdout).write(`${describeResults(results)}\n`);
  if (output !== undefined) await writeOutput(output, formatResults(results));
}
