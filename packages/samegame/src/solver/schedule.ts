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

const POOL_SIZE = 16;
/** The most games that gather the same two colours, lest one game's branches fill the pool. */
const MOST_ALIKE = 3;
/** The share of all work that goes to new games, and the share of those that branch from old ones. */
const NEW_SHARE = 0.4;
const BRANCH_SHARE = 0.85;
/** The shares of reworkings that cross two games, and of the rest that search only the ending. */
const CROSS_SHARE = 0.4;
const ENDING_SHARE = 0.2;

/** For `widthAfter`: the width of a new game's beam goes by all the work, and a reworking's by its game's. */
const NEW_WIDTH = 1 / 2900;
const REWORK_WIDTH = 1 / 450;

/** Setting up an attempt takes about as long as this many positions. */
const SETUP_WORK = 1000;
const FIRST_WORK = 20_000;
/** A game that improves has its work cut to this share, so it soon has another turn. */
const WORK_AFTER_GAIN = 0.7;

/** With this many tiles or fewer, about half of the work goes to trying for a proof. */
const PROVABLE_TILES = 80;
const PROOF_WIDENING = 2;

/** It grows as the work to the power of ¾, by operations that give the same bits everywhere. */
const widthAfter = (work: number, factor: number) =>
  1 + Math.floor(factor * Math.sqrt(work * Math.sqrt(work)));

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
      // A narrow pass can die out before it ends a game, which may leave the pool empty.
      if (this.pool.length === 0 || newWork <= NEW_SHARE * (work - proofWork)) {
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
    this.admit(this.adopted);
  }

  private *addGame(): Plan<void> {
    const { attempts, pool, random } = this;
    const width = widthAfter(this.work, NEW_WIDTH);
    const attempt =
      pool.length > MOST_ALIKE + 1 && random.float() < BRANCH_SHARE
        ? attempts.branch(this.pickGood(pool, 3), width)
        : attempts.afresh(width);
    const game = yield* this.run(attempt, -Infinity);
    // A game with the score of another is most likely that one again.
    if (!game || pool.some(({ line }) => line.score === game.score)) return;
    const member = { line: lineOf(this.start, game), work: FIRST_WORK };
    pool.push(member);
    this.admit(member);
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
    const width = widthAfter(work, REWORK_WIDTH * (0.5 + random.float()));
    const donors = this.pool.filter((it) => it !== member && it.line.colors[0] === line.colors[0]);
    if (donors.length > 0 && random.float() < CROSS_SHARE) {
      return attempts.cross(line, this.pickGood(donors, 2), width);
    }
    if (random.float() < ENDING_SHARE) return attempts.reworkEnding(line, width);
    return attempts.reworkColumns(line, width);
  }

  private *improve(member: Member, attempt: Attempt, slack: number): Plan<void> {
    const game = yield* this.run(attempt, member.line.score - slack);
    // Meanwhile, an adopted game may have changed the member or taken its place.
    if (!game || game.score < member.line.score) return;
    member.line = lineOf(this.start, game);
    if (!this.pool.includes(member)) this.pool.push(member);
    this.admit(member);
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

  /** Puts the pool in order after a member has joined or changed, and keeps it within its limits. */
  private admit({ line }: Member): void {
    const { pool } = this;
    pool.sort((a, b) => b.line.score - a.line.score);
    const alike = pool.filter((member) => areAlike(member.line, line));
    if (alike.length > MOST_ALIKE) this.dropWorst(alike);
    if (pool.length > POOL_SIZE) this.dropWorst(pool);
  }

  /** Drops the one that is furthest behind for its work, but never the first. */
  private dropWorst(members: readonly Member[]): void {
    const cost = (member: Member) => {
      const handicap = this.handicapOf(member);
      return member.work * handicap * Math.sqrt(handicap);
    };
    const worst = members.slice(1).reduce((a, b) => (cost(b) > cost(a) ? b : a));
    this.pool.splice(this.pool.indexOf(worst), 1);
  }
}

const areAlike = (a: Line, b: Line) => a.colors[0] === b.colors[0] && a.colors[1] === b.colors[1];
