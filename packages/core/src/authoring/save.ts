import * as v from 'valibot';
import type { Json } from '../engine';
import { GameError, show } from '../errors';
import { checkShape, checkVersion } from './shape';

/** What a save says about itself. */
export interface SaveFormat {
  /** The engine's `id`. */
  readonly game: string;
  /** The version of the save's layout. */
  readonly version: number;
  readonly rulesVersion: number;
}

/** Wraps a state's data in the envelope that all saves share. */
export function writeSave({ game, version, rulesVersion }: SaveFormat, state: object): Json {
  return { game, version, rulesVersion, state: state as Json };
}

/**
 * Opens a save: checks its envelope, checks its data against `schema`, and lets `build` make the
 * state. A `GameError` from `build` means that the data contradicts itself.
 */
export function readSave<Schema extends v.GenericSchema, State>(
  format: SaveFormat,
  data: unknown,
  schema: Schema,
  build: (saved: v.InferOutput<Schema>) => State,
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

  const saved = checkShape(schema, save.state, 'invalid-save', 'saved state');
  try {
    return build(saved);
  } catch (error) {
    if (!(error instanceof GameError)) throw error;
    throw new GameError('invalid-save', `The saved state is not valid. ${error.message}`);
  }
}
