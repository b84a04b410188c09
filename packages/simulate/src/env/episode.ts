// An episode as a value: how it starts, and how it is stored.
import { createSession, dispatch, GameError, toReplay } from '@recreo/core';
import type { AnyEngine, Replay, Tagged } from '@recreo/core';
import { checkShape, checkVersion, copyJson, integerSchema } from '@recreo/core/authoring';
import { isRecord, pushMerged, show } from '@recreo/core/authoring';
import * as v from 'valibot';
import type { GameOptions } from '../description';
import type { Side } from '../match';
import type { AnyEncoding } from './encoding';
import type { Setup } from './options';
import type { EnvironmentState } from './types';

/** Where a game's episodes come from: number 0 is dealt from `seed`, and number n from `SEED-n`. */
export interface Series {
  readonly seed: string;
  readonly next: number;
}

export interface Episode {
  readonly seed: string;
  /** What `initialize` took. */
  readonly options: GameOptions;
  readonly encoding: AnyEncoding;
  /** Of the episodes to come. */
  series: Series;
  /** It is behind by the last `unplayed` lists of the history, which only a playout has played. */
  state: unknown;
  unplayed: number;
  steps: number;
  /** In a match, the ticks that have passed, and the side to move where turns alternate. */
  ticks: number;
  turn: Side;
  /** The actions so far, in the lists that they were played in. */
  readonly history: (readonly Tagged[])[];
  /** Whether that goes back to the start, which it does not after a state without its history. */
  readonly isWhole: boolean;
}

/** The next episode of a series, with any `changes` to the environment's options. */
export function startEpisode(setup: Setup, series: Series, changes?: GameOptions): Episode {
  const seed = series.next === 0 ? series.seed : `${series.seed}-${series.next}`;
  const options = setup.optionsFor(seed, changes);
  return {
    seed,
    options,
    encoding: changes ? setup.encodingFor(options) : setup.encoding,
    series: { seed: series.seed, next: series.next + 1 },
    state: setup.engine.initialize(options),
    unplayed: 0,
    steps: 0,
    ticks: 0,
    turn: 0,
    history: [],
    isWhole: true,
  };
}

/** Brings an episode's state up to date, and gives it. */
export function stateOf(engine: AnyEngine, episode: Episode): unknown {
  const { history, unplayed } = episode;
  for (const action of history.slice(history.length - unplayed).flat()) {
    episode.state = engine.step(episode.state, action);
  }
  episode.unplayed = 0;
  return episode.state;
}

export function replayOf(engine: AnyEngine, { options, history, isWhole }: Episode): Replay {
  if (!isWhole) {
    throw new GameError('invalid-argument', 'This game was set to a state without its history.');
  }
  const start = createSession(engine, options);
  return toReplay(history.flat().reduce((session, action) => dispatch(session, action), start));
}

const FORMAT = { format: 'recreo-env-state', version: 1 } as const;
const NOUN = "environment's state";

const HEADER = v.object({ format: v.literal(FORMAT.format), version: v.number() });
const STATE = v.object({
  game: v.string(),
  rulesVersion: integerSchema(),
  seed: v.string(),
  options: v.custom<GameOptions>(isRecord, 'expected an object'),
  series: v.object({ seed: v.string(), next: integerSchema() }),
  steps: integerSchema(),
  ticks: integerSchema(),
  turn: v.picklist([0, 1]),
  save: v.optional(v.unknown()),
  actions: v.optional(v.array(v.looseObject({ type: v.string() }))),
});

/** A description's engine may have no saves. Its states then hold their history instead. */
const hasSaves = (engine: Partial<AnyEngine>) => Boolean(engine.serialize && engine.deserialize);

export function writeEpisode(
  engine: AnyEngine,
  episode: Episode,
  withHistory: boolean,
): EnvironmentState {
  const { seed, options, series, steps, ticks, turn, history, isWhole } = episode;
  const actions: Tagged[] | undefined =
    isWhole && (withHistory || !hasSaves(engine)) ? [] : undefined;
  if (actions) for (const action of history.flat()) pushMerged(actions, action);
  const stored = {
    ...FORMAT,
    game: engine.id,
    rulesVersion: engine.rulesVersion,
    ...copyJson({ seed, options, series, steps, ticks, turn, ...(actions && { actions }) }),
    ...(hasSaves(engine) && { save: engine.serialize(stateOf(engine, episode)) }),
  };
  return stored as unknown as EnvironmentState;
}

export function readEpisode({ engine, encodingFor }: Setup, data: unknown): Episode {
  checkVersion(checkShape(HEADER, data, 'invalid-save', NOUN).version, FORMAT.version, NOUN);
  const stored = checkShape(STATE, data, 'invalid-save', NOUN);
  const { game, rulesVersion, seed, series, steps, ticks, turn, save } = stored;
  if (game !== engine.id) {
    throw new GameError('invalid-save', `This state is of ${show(game)}, not of ${engine.id}.`);
  }
  checkVersion(rulesVersion, engine.rulesVersion, `rules of ${engine.id}`);
  const upgrade = rulesVersion < engine.rulesVersion ? engine.upgrade : undefined;
  const options = copyJson(
    upgrade?.(stored.options, rulesVersion) ?? stored.options,
  ) as GameOptions;
  const actions = stored.actions && copyJson(stored.actions);
  const encoding = encodingFor(options);
  const state = hasSaves(engine)
    ? engine.deserialize(save)
    : (actions ?? []).reduce((now, action) => engine.step(now, action), engine.initialize(options));
  const past = { history: [actions ?? []], isWhole: actions !== undefined };
  return { seed, options, encoding, series, state, unplayed: 0, steps, ticks, turn, ...past };
}
