import { formatLevels, parseLevels } from '@recreo/arkanoid';
import { checkNotInput, readInput, writeOutput } from '../common/files';
import { noteWarnings } from './warnings';

export interface ConvertFlags {
  readonly output: string;
}

export async function convert(file: string, { output }: ConvertFlags): Promise<void> {
  await checkNotInput(output, [file]);
  const { levels, variant, warnings } = await readInput(file, parseLevels);
  await writeOutput(output, formatLevels(levels, variant));
  noteWarnings(warnings);
}
