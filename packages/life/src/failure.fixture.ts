import { GameError } from '@recreo/core';

/** The code and message of the `GameError` that `attempt` throws, as `code: message`. */
export function failureOf(attempt: () => unknown): string {
  try {
    attempt();
  } catch (error) {
    if (error instanceof GameError) return `${error.code}: ${error.message}`;
    throw error;
  }
  return 'no failure';
}
