import * as v from 'valibot';
import { copyJson } from '../copy';
import type { Json } from '../engine';
import { GameError, show } from '../errors';
import { checkShape, checkVersion } from './shape';

/** What a save says about itself. */
export interface SaveFormat {
  /** The engine's `id`. */
  readonly game: string;
  /** The version of the save's layout: the one to write, or the latest to read. */
  readonly version: number;
  readonly rulesVersion: number;
}

/** Wraps a copy of a state's data in the envelope that all saves share. */
export function writeSave({ game, version, rulesVersion }: SaveFormat, state: object): Json {
  return { game, version, rulesVersion, state: copyJson(state) as Json };
}

/**
 * Opens a save: checks its envelope, checks its data against `schema`, and lets `build` make the
 * state. Both may depend on the version that was read. A `GameError` from `build` means that the
 * data contradicts itself.
 */
export function readSave<Schema extends v.GenericSchema, State>(
  format: SaveFormat,
  data: unknown,
  schema: Schema | ((version: number) => Schema),
  build: (saved: v.InferOutput<Schema>, version: number) => State,
): State {
  const envelope = v.object({
    game: v.string(),
    version: v.number(),
    rulesVersion: v.number(),
    state: v.unknown(),
  });
  const save = checkShape(envelope, data, 'invalid-save', 'save');
  if (save.game !== format.game) {
    const message = `This is a save of ${show(save.game)}, not of ${show(format.game)}.`;
    throw new GameError('invalid-save', message);
  }
  checkVersion(save.version, format.version, 'save format');
  checkVersion(save.rulesVersion, format.rulesVersion, 'rules');

  const shape = typeof schema === 'function' ? schema(save.version) : schema;
  const saved = checkShape(shape, save.state, 'invalid-save', 'saved state');
  try {
    return build(saved, save.version);
  } catch (error) {
    if (!(error instanceof GameError)) throw error;
    throw new GameError('invalid-save', `The saved state is not valid. ${error.message}`);
  }
}
