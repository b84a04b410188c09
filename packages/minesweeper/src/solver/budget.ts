import { GameError } from '@recreo/core';
import { checkInteger, checkOptions } from '@recreo/core/authoring';

/** The steps that counting a position may take by default. One from a hard game takes about 1,000. */
export const DEFAULT_BUDGET = 4_000_000;

/** What every function of the solver can be told. */
export interface SolverOptions {
  /** The most steps to spend on counting layouts: `DEFAULT_BUDGET` if left out. */
  readonly budget?: number;
}

/** An allowance of work. It counts steps and not time, so that every machine gives one answer. */
export class Budget {
  spent = 0;

  constructor(private readonly limit: number) {}

  spend(steps: number): void {
    this.spent += steps;
    if (this.spent <= this.limit) return;
    const message = `Counting this position's layouts takes more than ${this.limit} steps. Give a larger budget.`;
    throw new GameError('over-budget', message);
  }
}

export const checkBudget = (steps: unknown = DEFAULT_BUDGET): Budget =>
  new Budget(checkInteger('budget', steps, 0, Number.MAX_SAFE_INTEGER));

export const budgetOf = (options: SolverOptions): Budget =>
  checkBudget(checkOptions(options, ['budget']).budget);

/** What `work` gives, or nothing if it takes more than `steps`. */
export function attempt<T>(steps: number, work: (budget: Budget) => T): T | undefined {
  try {
    return work(new Budget(steps));
  } catch (error) {
    if (error instanceof GameError && error.code === 'over-budget') return undefined;
    throw error;
  }
}
