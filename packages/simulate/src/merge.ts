import { GameError } from '@recreo/core';
import { badFile } from './errors';
import { checkNotInput } from './files';
import { recordGames, type OutputOptions } from './output';
import { findDifference } from './settings';
import { openShard, type Input, type ShardFile } from './shard-file';
import { byRange, checkCoverage } from './shards';
import { Tally, type Summary } from './summary';

/** Combines the outputs of a run's shards, in any order, into the results of a single run. */
export async function merge(
  inputs: readonly Input[],
  options: OutputOptions = {},
): Promise<Summary> {
  if (inputs.length === 0) throw new GameError('invalid-argument', 'There is nothing to merge.');
  const paths = inputs.filter((input) => typeof input === 'string');
  if (typeof options.output === 'string') await checkNotInput(options.output, paths);
  const shards: ShardFile[] = [];
  for (const input of inputs) shards.push(await openShard(input));
  shards.sort((a, b) => byRange(a.header, b.header));
  const model = shards[0]!;
  const { settings } = model.header;
  for (const { name, header } of shards) {
    const cause = await findDifference(settings, header.settings);
    if (cause) throw badFile(`${model.name} and ${name} are of different runs: ${cause}.`);
  }
  const parts = shards.map(({ name, header }) => ({ name, ...header }));
  checkCoverage(parts, settings.games, 'game');

  async function* games() {
    for (const shard of shards) {
      for await (const records of shard.records({ partial: false })) {
        if (options.signal?.aborted) return;
        yield records;
      }
    }
  }
  const tally = await Tally.of({ settings, first: 1, last: settings.games });
  await recordGames(games(), tally, options);
  return tally.summary();
}

/** Sums up the games that one output has so far: of a shard, or of a run that is not over. */
export async function summarize(input: Input): Promise<Summary> {
  const shard = await openShard(input);
  const tally = await Tally.of(shard.header);
  await recordGames(shard.records({ partial: true }), tally, {});
  return tally.summary();
}
