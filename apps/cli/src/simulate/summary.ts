import { GAMES } from './games';
import { Histogram, type Bin } from './histogram';
import type { Failure, GameRecord, Header, Outcome } from './records';
import { sizeOf } from './settings';
import { Mean, pairedDifference, proportion, type Estimate } from './statistics';

/** How many of a player's failures a summary keeps. `--output` has them all. */
const KEPT_FAILURES = 5;

/** What `--json` prints. It holds no timing, so a run gives the same one every time. */
export interface Summary extends Header {
  readonly format: 'recreo-summary';
  readonly version: 1;
  readonly played: number;
  /** False after an interruption. */
  readonly complete: boolean;
  readonly players: readonly PlayerSummary[];
  /** With two players: the first less the second. */
  readonly difference: Figures | null;
}

export interface Figures {
  readonly winRate: Estimate | null;
  readonly score: Estimate | null;
}

export interface PlayerSummary extends Figures {
  readonly name: string;
  readonly won: number;
  /** The games that reached the cap on moves. */
  readonly capped: number;
  readonly failed: number;
  /** The mean length of the games that were won, where there is a clock. */
  readonly ticksToWin: Estimate | null;
  readonly histogram: readonly Bin[];
  readonly failures: readonly FailedGame[];
}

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

  constructor(private readonly header: Header) {
    this.players = header.settings.players.map(() => new PlayerTally());
  }

  add(record: GameRecord): void {
    this.played++;
    record.outcomes.forEach((outcome, i) => this.players[i]!.add(outcome, record));
    const [first, second] = record.outcomes;
    if (!first || !second) return;
    this.lead.add(first.score - second.score);
    if (isWon(first) !== isWon(second)) this.soleWins[isWon(first) ? 'first' : 'second']++;
  }

  summary(): Summary {
    const { header, played, soleWins } = this;
    const { settings, first, last } = header;
    const hasRate = GAMES[settings.game].winnable && played > 0;
    const players = this.players.map((tally, i) => ({
      name: settings.players[i]!.name,
      winRate: hasRate ? proportion(tally.won, played) : null,
      ...tally.summary(),
    }));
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
      difference: players.length === 2 ? difference : null,
    };
  }
}

/** A failed game counts with the score that it had: leaving it out would flatter the player. */
class PlayerTally {
  won = 0;
  private capped = 0;
  private failed = 0;
  private readonly score = new Mean();
  private readonly ticksToWin = new Mean();
  private readonly histogram = new Histogram();
  private readonly failures: FailedGame[] = [];

  add(outcome: Outcome, { number, seed }: GameRecord): void {
    const { status, score, ticks, failure } = outcome;
    this.score.add(score);
    this.histogram.add(score);
    if (failure) {
      if (++this.failed <= KEPT_FAILURES) this.failures.push({ number, seed, ...failure });
    } else if (status === 'playing') {
      this.capped++;
    } else if (status === 'won') {
      this.won++;
      if (ticks !== undefined) this.ticksToWin.add(ticks);
    }
  }

  summary(): Omit<PlayerSummary, 'name' | 'winRate'> {
    const { won, capped, failed, failures } = this;
    const [score, ticksToWin] = [this.score.estimate(), this.ticksToWin.estimate()];
    return { score, ticksToWin, won, capped, failed, histogram: this.histogram.bins(), failures };
  }
}

const isWon = ({ status }: Outcome) => status === 'won';
