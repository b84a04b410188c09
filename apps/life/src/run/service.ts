// What the worker does. It holds the running universe, and the page gets pictures of it.
import {
  DEFAULT_BUDGET,
  fromReplay,
  jumpTo,
  parseReplay,
  playTo,
  type SessionOf,
  type TextInput,
} from '@recreo/core';
import * as life from '@recreo/life';
import type { Options, Picture, State, View } from '@recreo/life';
import type { Sight } from '../viewport/camera';

export type Source = { readonly options: Options } | { readonly replay: TextInput };

export interface Report {
  readonly view: View;
  readonly picture: Picture | undefined;
  /** How long a replay is. */
  readonly moves: number;
  /** What a verifier would be charged for the generations so far. */
  readonly cost: number;
  /** Whether a stride was left half done, and how long it has taken. */
  readonly unfinished: boolean;
  readonly milliseconds: number;
}

export interface Request {
  /** The generation on the page. If that is not the latest, a pause has turned the latest down. */
  readonly shown: string;
  readonly sight: Sight | undefined;
  /** Generations to run, or the stride to go on with. */
  readonly stride: number;
  /** The move of a replay to go to. */
  readonly move: number;
}

export interface Portrait {
  readonly view: View;
  readonly picture: Picture;
}

/** The worker answers about this often, however hard the stride. */
const SLICE_MS = 40;

/** About a minute. The page is not held up by it, and leaving the replay ends it. */
const REPLAY_BUDGET = 10 * DEFAULT_BUDGET;

/** In pixels. */
const PORTRAIT = { width: 96, height: 64 };

interface Stride {
  readonly length: number;
  /** The generation that it leads to. */
  readonly end: bigint;
  readonly pieces: Iterator<State, void>;
  milliseconds: number;
}

export type Service = ReturnType<typeof createService>;

/** `now` tells the time in milliseconds. */
export function createService(now: () => number) {
  let state: State;
  let previous: State;
  let start: State;
  let session: SessionOf<typeof life.engine> | undefined;
  let stride: Stride | undefined;

  function report(sight?: Sight, milliseconds = 0): Report {
    const count = String(life.generation(state) - life.generation(start));
    return {
      view: life.view(state),
      picture: sight && life.render(state, sight),
      moves: session?.length ?? 0,
      cost: session ? 0 : life.cost(start, { type: 'tick', count }),
      unfinished: stride !== undefined,
      milliseconds,
    };
  }

  /** Works on a stride for a slice of time, and returns how long it has taken in all. */
  function run(length: number): number {
    if (stride?.length !== length) {
      const end = life.generation(state) + BigInt(length);
      stride = { length, end, pieces: life.evolve(state, length), milliseconds: 0 };
    }
    const current = stride;
    const began = now();
    while (stride && now() - began < SLICE_MS) {
      state = current.pieces.next().value as State;
      if (life.generation(state) === current.end) stride = undefined;
    }
    return (current.milliseconds += now() - began);
  }

  return {
    open(source: Source): Report {
      if ('replay' in source) {
        const replay = parseReplay(source.replay);
        session = jumpTo(fromReplay(life.engine, replay, { budget: REPLAY_BUDGET }), 0);
      }
      start =
        previous =
        state =
          'options' in source ? life.initialize(source.options) : session!.state;
      return report();
    },

    update({ shown, sight, stride: length, move }: Request): Report {
      if (session) {
        session = move < session.move ? jumpTo(session, move) : playTo(session, move);
        state = session.state;
        return report(sight);
      }
      if (String(life.generation(state)) !== shown) [state, stride] = [previous, undefined];
      if (length === 0) stride = undefined;
      previous = state;
      return report(sight, length === 0 ? 0 : run(length));
    },

    portray(pattern: string): Portrait {
      const sitter = life.initialize({ pattern });
      const picture = life.render(
        sitter,
        life.fitViewport(sitter, PORTRAIT.width, PORTRAIT.height),
      );
      return { view: life.view(sitter), picture };
    },
  };
}
