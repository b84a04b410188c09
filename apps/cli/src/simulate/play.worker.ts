// The tasks of a thread of the pool.
import { loadEngine } from '../common/engines';
import { Journal } from './journal';
import { describeThrown, playGame } from './play-game';
import { loadPlayer, type Contestant } from './players';
import type { Outcome } from './records';
import { sizeOf, type Range, type Settings } from './settings';

/** Some games for one of the players. */
export interface Batch extends Range {
  readonly settings: Settings;
  readonly player: number;
}

export interface Task extends Batch {
  readonly journal: SharedArrayBuffer;
}

// A bot must neither write among the results nor end a thread that has other games to play.
process.stdout.write = process.stderr.write.bind(process.stderr);
process.exit = () => {
  throw new Error('A Player must not call process.exit.');
};
process.on('uncaughtException', (error) => {
  console.error(`recreo: A player failed outside its turn. ${describeThrown(error)}`);
});

const contestants: Contestant[] = [];

/** Plays a batch. An empty one only loads its player. */
export default async function playBatch(task: Task): Promise<Outcome[]> {
  const { settings, player: index, first } = task;
  const engine = await loadEngine(settings.game);
  contestants[index] ??= await loadPlayer(settings.game, settings.players[index]!);
  const journal = new Journal(task.journal);
  const player = contestants[index](journal);

  const outcomes: Outcome[] = [];
  for (let game = 0; game < sizeOf(task); game++) {
    journal.begin(game);
    const outcome = playGame({ engine, settings, number: first + game }, player, journal);
    if (outcome.failure) await journal.watchLeftovers();
    outcomes.push(outcome);
  }
  return outcomes;
}
