import { Histogram, type Bin } from './histogram';
import { statusFor } from './match';
import type { Failure, GameRecord, Header, Outcome, Search } from './records';
import { builtInGame, isMatch } from './settings';
import { sizeOf } from './shards';
import { Mean, pairedDifference, proportion, SearchMeans, type Estimate } from './statistics';

/** How many of a player's failures a summary keeps. The output has them all. */
const KEPT_FAILURES = 5;

/** The results of a run. It holds no timing, so a run gives the same one every time. */
export interface Summary extends Header {
  readonly format: 'recreo-summary';
  readonly version: 1;
  /** The seeds played. In a match, each is played both ways round. */
  readonly played: number;
  /** False after an interruption. */
  readonly complete: boolean;
  readonly players: readonly PlayerSummary[];
  /** With two players who do not meet: the first less the second. */
  readonly difference: Figures | null;
}

/** Each is `null` where it does not apply. */
export interface Figures {
  /** In a match, a draw counts as half a win. */
  readonly winRate: Estimate | null;
  readonly score: Estimate | null;
}

/** How one player did. */
export interface PlayerSummary extends Figures {
  readonly name: string;
  readonly won: number;
  /** The games that reached the cap on moves. */
  readonly capped: number;
  readonly failed: number;
  /** In a match: those that nobody won, the capped ones included. */
  readonly drawn?: number;
  /** The mean length of the games that were won, where there is a clock. */
  readonly ticksToWin: Estimate | null;
  readonly histogram: readonly Bin[];
  /** The first five. */
  readonly failures: readonly FailedGame[];
  /** The means over its games. */
  readonly search?: Search;
}

/** A failure, and the game in which it came. */
export interface FailedGame extends Failure {
  readonly number: number;
  readonly seed: string;
}

/** Sums up a run in flat memory. The order of the games must be fixed, as floats are added. */
export class Tally {
  played = 0;
  private readonly players: PlayerTally[];
  private readonly lead = new Mean();
  private readonly soleWins = { first: 0, second: 0 };

  /** An empty tally. It loads a built-in game, to learn whether that can be won. */
  static async of(header: Header): Promise<Tally> {
    const { settings } = header;
    const game = await builtInGame(settings);
    return new Tally(header, settings.winnable ?? game?.isWinnable?.(settings.options) ?? true);
  }

  private constructor(
    readonly header: Header,
    private readonly isWinnable: boolean,
  ) {
    this.players = header.settings.players.map(() => new PlayerTally());
  }

  add(record: GameRecord): void {
    this.played++;
    const inMatch = isMatch(this.header.settings);
    record.outcomes.forEach((outcome, i) => {
      this.players[i]!.addScore(outcome);
      this.players[i]!.addEnding(inMatch ? seenFrom(0, outcome) : outcome, record);
      if (inMatch) this.players[1 - i]!.addEnding(seenFrom(1, outcome), record);
    });
    const [first, second] = record.outcomes;
    if (!first || !second) return;
    this.lead.add(first.score - second.score);
    if (isWon(first) !== isWon(second)) this.soleWins[isWon(first) ? 'first' : 'second']++;
  }

  summary(): Summary {
    const { header, played, soleWins } = this;
    const { settings, first, last } = header;
    const inMatch = isMatch(settings);
    const hasRate = played > 0 && this.isWinnable;
    const players = this.players.map((tally, i) => {
      const { won, drawn } = tally;
      // The two matches of a seed have the same deal, so they count as one trial and not two.
      const successes = inMatch ? (won + drawn / 2) / 2 : won;
      return {
        name: settings.players[i]!.name,
        winRate: hasRate ? proportion(successes, played) : null,
        ...tally.summary(),
        ...(inMatch && { drawn }),
      };
    });
    const difference = {
      winRate: hasRate ? pairedDifference(soleWins.first, soleWins.second, played) : null,
      score: this.lead.estimate(),
    };
    return {
      format: 'recreo-summary',
      version: 1,
      settings,
      first,
      last,
      played,
      complete: played === sizeOf(header),
      players,
      difference: players.length === 2 && !inMatch ? difference : null,
    };
  }
}

/** A failed game counts with the score that it had: leaving it out would flatter the player. */
class PlayerTally {
  won = 0;
  drawn = 0;
  private capped = 0;
  private failed = 0;
  private readonly score = new Mean(0);
  private readonly ticksToWin = new Mean(0);
  private readonly search = new SearchMeans();
  private readonly histogram = new Histogram();
  private readonly failures: FailedGame[] = [];

  addScore({ score, search }: Outcome): void {
    this.score.add(score);
    this.histogram.add(score);
    if (search) this.search.add(search);
  }

  addEnding({ status, ticks, failure }: Outcome, { number, seed }: GameRecord): void {
    if (failure) {
      if (++this.failed <= KEPT_FAILURES) this.failures.push({ number, seed, ...failure });
    } else if (status === 'won') {
      this.won++;
      if (ticks !== undefined) this.ticksToWin.add(ticks);
    } else if (status !== 'lost') {
      this.drawn++;
      if (status === 'playing') this.capped++;
    }
  }

  summary(): Omit<PlayerSummary, 'name' | 'winRate'> {
    const { won, capped, failed } = this;
    const search = this.search.value();
    return {
      score: this.score.estimate(),
      ticksToWin: this.ticksToWin.estimate(),
      won,
      capped,
      failed,
      histogram: this.histogram.bins(),
      failures: [...this.failures],
      ...(search && { search }),
    };
  }
}

/** A match as one side's game. A player wins when the other fails. */
function seenFrom(side: number, outcome: Outcome): Outcome {
  const { failure, ...rest } = outcome;
  if (failure) return failure.side === side ? outcome : { ...rest, status: 'won' };
  return { ...rest, status: statusFor(side, rest.status) };
}

const isWon = ({ status, failure }: Outcome) => status === 'won' && !failure;
