import { addFinds } from '@recreo/life/census';
import { byRange, checkCoverage, sizeOf } from '@recreo/simulate/internal';
import { usageError, UserError } from '../../common/errors';
import { checkOutput, inputName, readInput, type ResultFlags } from '../../common/files';
import { report } from './report';
import { findDifference, parseResults } from './results-file';

/** `recreo merge`, for the shards of a census. */
export async function merge(
  paths: readonly string[],
  flags: ResultFlags & { readonly replays?: string | undefined },
): Promise<void> {
  if (flags.replays !== undefined) throw usageError('A census has no replays.');
  await checkOutput(flags, paths);
  const shards = [];
  for (const path of paths) {
    shards.push({ name: inputName(path), ...(await readInput(path, parseResults)) });
  }
  shards.sort(byRange);

  const { name: model, settings } = shards[0]!;
  for (const shard of shards) {
    const { name, first, last, searched } = shard;
    const key = findDifference(settings, shard.settings);
    if (key) throw new UserError(`${model} and ${name} are of different runs: see "${key}".`);
    if (searched < sizeOf(shard)) {
      const rest = `soups ${first + searched} to ${last}`;
      throw new UserError(`${name}: It stops short of ${rest}. Resume this shard.`);
    }
  }
  const { soups } = settings;
  checkCoverage(shards, soups, 'soup');
  const objects = shards.map((shard) => shard.objects).reduce(addFinds, {});
  await report({ settings, first: 1, last: soups, searched: soups, objects }, flags);
}
