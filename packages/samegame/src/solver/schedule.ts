// Which attempts a search makes. The boards of one wide beam soon all share an ancestor, so it is
// better to keep a pool of good games and rework them with many narrow beams. A game soon stops
// improving, so new ones keep joining the pool. A search cannot know how long it will be allowed,
// so its beams widen as it goes.
import type { Random } from '@recreo/core';
import { countColors, countTiles } from '../board';
import type { State } from '../types';
import { Attempts, type Attempt } from './attempts';
import { lineOf, type Line } from './line';
import type { Game } from './types';

/** An attempt, which is to find only games that score more than `scoreToBeat`. */
export interface Task extends Attempt {
  readonly scoreToBeat: number;
}

interface Outcome {
  /** The best game that beat the score, if any did. */
  readonly game: Game | undefined;
  readonly positions: number;
}

type Plan<Result> = Generator<Task, Result, Outcome>;

/** A game of the pool, and the work that it has had, in positions. */
interface Member {
  line: Line;
  work: number;
}

const POOL_SIZE = 12;
/** The share of all work that goes to new games, and the share of those that branch from old ones. */
const NEW_SHARE = 0.2;
const BRANCH_SHARE = 0.7;
/** The shares of reworkings that cross two games, and of the rest that search only the ending. */
const CROSS_SHARE = 0.3;
const ENDING_SHARE = 0.2;

/** Widths, over the square root of all the work and of a game's own. */
const NEW_WIDTH = 0.01;
const REWORK_WIDTH = 0.03;

/** Setting up an attempt takes about as long as this many positions. */
const SETUP_WORK = 1000;
const FIRST_WORK = 20_000;
/** A game that improves has its work cut to this share, so it soon has another turn. */
const WORK_AFTER_GAIN = 0.7;

/** With this many tiles or fewer, about half of the work goes to trying for a proof. */
const PROVABLE_TILES = 80;
const PROOF_WIDENING = 2;

/** Plans the search of one board. */
export class Schedule {
  private readonly attempts: Attempts;
  /** The best first. */
  private readonly pool: Member[] = [];
  /** The member that last came from another search. */
  private adopted: Member | undefined;
  /** A game that is this far behind the best has half of its work. */
  private readonly halvingGap: number;
  private work = 0;

  constructor(
    private readonly start: State,
    private readonly random: Random,
  ) {
    this.attempts = new Attempts(start, random);
    // That is what two more tiles in the largest block would be worth.
    this.halvingGap = 4 * Math.max(...countColors(start.board).values());
  }

  /** The tasks, without end. Each must be answered with its outcome. */
  *tasks(): Plan<never> {
    const isProvable = countTiles(this.start.board) <= PROVABLE_TILES;
    let newWork = 0;
    let proofWork = 0;
    let proofWidth = 16;
    for (;;) {
      const { work } = this;
      if (newWork <= NEW_SHARE * (work - proofWork)) {
        yield* this.addGame();
        newWork += this.work - work;
      } else if (isProvable && proofWork <= work / 2) {
        // From the start, so that it ends the search if it has room for every better game.
        yield* this.improve(this.pool[0]!, this.attempts.afresh(proofWidth), 0);
        proofWork += this.work - work;
        proofWidth *= PROOF_WIDENING;
      } else {
        yield* this.rework(this.mostDeserving());
      }
    }
  }

  /** Another search sends each small gain, so each of its games takes the place of the one before. */
  adopt(game: Game): void {
    const line = lineOf(this.start, game);
    if (this.adopted && this.pool.includes(this.adopted)) this.adopted.line = line;
    else this.pool.push((this.adopted = { line, work: this.pool[0]!.work }));
    this.sortPool();
  }

  private *addGame(): Plan<void> {
    const { attempts, pool, random } = this;
    const width = Math.ceil(NEW_WIDTH * Math.sqrt(this.work + 1));
    const attempt =
      pool.length > POOL_SIZE / 3 && random.float() < BRANCH_SHARE
        ? attempts.branch(this.pickGood(pool, 3), width)
        : attempts.afresh(width);
    const game = yield* this.run(attempt, -Infinity);
    // A game with the score of another is most likely that one again.
    if (!game || pool.some(({ line }) => line.score === game.score)) return;
    pool.push({ line: lineOf(this.start, game), work: FIRST_WORK });
    this.sortPool();
  }

  private *rework(member: Member): Plan<void> {
    const { work } = this;
    const { score } = member.line;
    // A game that is only as good is taken too: it gives later attempts other openings.
    yield* this.improve(member, this.drawReworking(member), 1);
    member.work += this.work - work;
    if (member.line.score > score) {
      member.work = Math.max(member.work * WORK_AFTER_GAIN, FIRST_WORK);
    }
  }

  private drawReworking(member: Member): Attempt {
    const { attempts, random } = this;
    const { line, work } = member;
    const width = Math.ceil(REWORK_WIDTH * Math.sqrt(work) * (0.5 + random.float()));
    const donors = this.pool.filter((it) => it !== member && it.line.colors[0] === line.colors[0]);
    if (donors.length > 0 && random.float() < CROSS_SHARE) {
      return attempts.cross(line, this.pickGood(donors, 2), width);
    }
    if (random.float() < ENDING_SHARE) return attempts.reworkEnding(line, width);
    return attempts.reworkColumns(line, width);
  }

  private *improve(member: Member, attempt: Attempt, slack: number): Plan<void> {
    const game = yield* this.run(attempt, member.line.score - slack);
    // The member may have been given a better game meanwhile.
    if (!game || game.score < member.line.score) return;
    member.line = lineOf(this.start, game);
    this.sortPool();
  }

  private *run(attempt: Attempt, scoreToBeat: number): Plan<Game | undefined> {
    const { game, positions } = yield { ...attempt, scoreToBeat };
    this.work += positions + SETUP_WORK;
    return game;
  }

  /** The member that has had the least work for how close it is to the best. */
  private mostDeserving(): Member {
    const cost = (member: Member) => member.work * this.handicapOf(member);
    return this.pool.reduce((a, b) => (cost(b) < cost(a) ? b : a));
  }

  private handicapOf({ line }: Member): number {
    const gap = (this.pool[0]!.line.score - line.score) / this.halvingGap;
    return 1 + gap * gap;
  }

  /** The best of a few that are drawn from `members`, which are in order. */
  private pickGood(members: readonly Member[], draws: number): Line {
    const places = Array.from({ length: draws }, () => this.random.int(members.length));
    return members[Math.min(...places)]!.line;
  }

  /** If the pool is over its size, it loses the game that is furthest behind for its work. */
  private sortPool(): void {
    const { pool } = this;
    pool.sort((a, b) => b.line.score - a.line.score);
    if (pool.length <= POOL_SIZE) return;
    const cost = (member: Member) => {
      const handicap = this.handicapOf(member);
      return member.work * handicap * Math.sqrt(handicap);
    };
    const worst = pool.slice(1).reduce((a, b) => (cost(b) > cost(a) ? b : a));
    pool.splice(pool.indexOf(worst), 1);
  }
}
