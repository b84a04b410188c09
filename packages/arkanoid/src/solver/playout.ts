import { draftOf, type Draft } from '../draft';
import { apply } from '../transition';
import type { Action, CapsuleKind, State } from '../types';

const withoutCopying = (state: State<string>) => state as Draft;

/** A game that is played in place, for a caller that plays many and keeps no states. */
export class Playout<Name extends string = CapsuleKind> {
  /** It changes with each `play`, so it is for reading at once. */
  readonly state: State<Name>;

  /** Starts from a state, which stays as it is. */
  constructor(state: State<Name>) {
    this.state = draftOf(state) as State<string> as State<Name>;
  }

  play(action: Action): void {
    apply(this.state, action, undefined, withoutCopying);
  }
}
