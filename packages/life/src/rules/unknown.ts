import { MAX_STATES, type Traits } from './traits';

/** A rule of which only the name is known. Its patterns can be read and written, but not run. */
export interface UnknownRule extends Traits {
  readonly kind: 'unknown';
}

export const unknownRule = (name: string): UnknownRule => ({
  kind: 'unknown',
  name,
  states: MAX_STATES,
  hasB0: false,
  hasStateSquares: true,
});
