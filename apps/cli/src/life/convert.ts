import { readPattern } from './input';
import { prepareOutput, type OutputFlags } from './output';

/** `recreo life convert`. */
export async function convert(from: string, to: string, flags: OutputFlags): Promise<void> {
  const write = await prepareOutput(to, from, flags);
  await write(await readPattern(from));
}
