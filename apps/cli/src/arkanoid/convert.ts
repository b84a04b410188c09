import { formatLevels, parseLevels } from '@recreo/arkanoid';
import { checkNotInput, readInput, writeOutput } from '../common/files';
import { noteWarnings } from './warnings';

export interface ConvertFlags {
  readonly output: string;
}

export async function convert(file: string, { output }: ConvertFlags): Promise<void> {
  // Our own file may be rewritten in place, but an LBreakout set holds more than we keep.
  if (!/\.json$/i.test(output)) await checkNotInput(output, [file]);
  const { levels, variant, warnings } = await readInput(file, parseLevels);
  await writeOutput(output, formatLevels(levels, variant));
  noteWarnings(warnings);
}
