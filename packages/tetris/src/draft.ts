// An action copies the state once and the rules then write to that copy, which nobody else has
// seen. The board, the active piece and the generator are replaced, never changed, so states share them.
import type { Writable } from '@recreo/core/authoring';
import type { GameEvent, State } from './types';

/** A copy of a state that an action is still changing. */
export type Draft = Writable<State<string>>;

/** Where the rules report what happens. With `undefined`, no event is even built. */
export type Events = GameEvent<string>[] | undefined;

/** Field by field: this gives every state one layout, and is several times as fast as a spread. */
export function draftOf(state: State<string>): Draft {
  const draft: Draft = {
    rules: state.rules,
    randomizer: state.randomizer,
    board: state.board,
    active: state.active,
    held: state.held,
    hold: state.hold,
    queue: state.queue,
    bag: state.bag,
    random: state.random,
    score: state.score,
    level: state.level,
    lines: state.lines,
    combo: state.combo,
    backToBack: state.backToBack,
    ticks: state.ticks,
  };
  if (state.variant) copyVariantFields(state, draft);
  return draft;
}

type VariantFields = Pick<Draft, 'variant' | 'delay' | 'pieces' | 'perfectClears'>;

/** Copies the variant of a game that has one, and the counters that only its rules keep. */
export function copyVariantFields(from: VariantFields, to: VariantFields): void {
  to.variant = from.variant!;
  if (from.delay !== undefined) to.delay = from.delay;
  if (from.pieces !== undefined) to.pieces = from.pieces;
  if (from.perfectClears !== undefined) to.perfectClears = from.perfectClears;
}
