import { homedir } from 'node:os';
import { createSession, playedActions, randomSeed } from '@recreo/core';
import { engine, formatHistory, formatState, initialize } from '@recreo/samegame';
import { explain } from '../../common/errors';
import { exists, readInput, writeOutput } from '../../common/files';
import { parseGame, type Session } from '../game-file';
import { findPlan } from './hint';
import {
  createModel,
  withCursor,
  notify,
  open,
  type Effect,
  type Model,
  type SaveTask,
} from './model';
import {
  dropUnfinished,
  findUnfinished,
  keepUnfinished,
  newUnfinishedPath,
  readUnfinished,
} from './unfinished';

/** A seed short enough to copy from the screen. */
export const freshSeed = (): string => randomSeed().slice(0, 8);

/** Carries out an effect. One that fails leaves the game as it was, with a notice. */
export async function perform(model: Model, effect: Effect): Promise<Model> {
  const { text } = model;
  switch (effect.type) {
    case 'deal': {
      const options = { difficulty: effect.difficulty, seed: freshSeed(), variant: model.variant };
      return createModel(text, createSession(engine, options));
    }
    case 'load':
      return load(model, effect.path).catch(showFailure(model, text.notLoaded));
    case 'saveState':
    case 'saveHistory':
      if (!effect.overwrite && (await exists(resolvePath(effect.path)))) {
        return open(model, { type: 'overwrite', task: effect.type, path: effect.path });
      }
      return save(model, effect.type, effect.path).catch(showFailure(model, text.notSaved));
    case 'keep':
      return keep(model).catch(showFailure(model, text.notKept));
    case 'resume':
      return resume(model).catch(showFailure(model, text.notLoaded));
    case 'hint':
      return hint(model);
    case 'quit':
      return model;
  }
}

async function load(model: Model, path: string): Promise<Model> {
  const { text } = model;
  if (!(await exists(resolvePath(path)))) return notify(model, text.missing(path), 'bad');
  const session = await readInput(resolvePath(path), parseGame);
  return notify(createModel(text, session), text.loaded(path), 'good');
}

async function save(model: Model, task: SaveTask, path: string): Promise<Model> {
  const { session } = model.game!;
  const contents = task === 'saveState' ? formatState(session.state) : historyOf(session);
  await writeOutput(resolvePath(path), contents);
  // A state has no moves, so only a history makes the kept game needless.
  const saved = task === 'saveHistory' ? await discardKept(model) : model;
  return notify(saved, model.text.saved(path), 'good');
}

async function keep(model: Model): Promise<Model> {
  const { session } = model.game!;
  if (session.state.finished || session.move === 0) return discardKept(model);
  const keptAt = model.keptAt ?? newUnfinishedPath();
  await keepUnfinished(keptAt, session);
  return { ...model, keptAt };
}

async function discardKept(model: Model): Promise<Model> {
  if (model.keptAt) await dropUnfinished(model.keptAt);
  return { ...model, keptAt: undefined };
}

async function resume(model: Model): Promise<Model> {
  const { text } = model;
  const keptAt = await findUnfinished(model.keptAt);
  if (!keptAt) return notify(model, text.nothingKept);
  const session = await readInput(keptAt, readUnfinished);
  return notify({ ...createModel(text, session), keptAt }, text.resumed, 'good');
}

function historyOf(session: Session): string {
  return formatHistory({ start: initialize(session.options), actions: playedActions(session) });
}

function hint(model: Model): Model {
  const { session } = model.game!;
  const plan = findPlan(session.state, model.plan);
  if (!plan) return notify(model, model.text.noHint);
  return notify(
    { ...model, plan, game: withCursor(session, plan.moves[0]!) },
    model.text.hint(plan.score),
  );
}

/** No shell has read a typed name, and standard input and output are the game's own. */
function resolvePath(path: string): string {
  return path === '-' ? './-' : path.replace(/^~(?=\/)/, () => homedir());
}

function showFailure(model: Model, outcome: string): (error: unknown) => Model {
  return (error) => {
    const cause = explain(error);
    if (cause === undefined) throw error;
    return notify(model, `${outcome} ${cause}`, 'bad');
  };
}
