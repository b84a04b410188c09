import { formatLevels, parseLevels } from '@recreo/arkanoid';
import { readInput, writeOutput } from '../common/files';
import { noteWarnings } from './warnings';

export interface ConvertFlags {
  readonly output: string;
}

export async function convert(file: string, { output }: ConvertFlags): Promise<void> {
  const { levels, warnings } = await readInput(file, parseLevels);
  await writeOutput(output, formatLevels(levels));
  noteWarnings(warnings);
}
