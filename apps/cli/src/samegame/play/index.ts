import { createSession } from '@recreo/core';
import { engine, type Difficulty, type Options } from '@recreo/samegame';
import { usageError } from '../../common/errors';
import { readInput } from '../../common/files';
import { print } from '../../common/output';
import { withScreen, type Screen } from '../../common/screen';
import { parseGame, type Session } from '../game-file';
import { freshSeed, perform } from './effects';
import { chooseLanguage, type Language } from './language';
import { MESSAGES } from './messages';
import { createModel, type Model } from './model';
import { ending, render } from './render';
import { update } from './update';

interface DealFlags {
  readonly difficulty?: Difficulty;
  readonly rows?: number;
  readonly columns?: number;
  readonly colors?: number;
  readonly clearable?: boolean;
  readonly seed?: string;
}

export interface PlayFlags extends DealFlags {
  readonly lang?: Language;
}

const BLINK_MILLISECONDS = 500;

/** `recreo samegame play`. */
export async function play(file: string | undefined, { lang, ...deal }: PlayFlags): Promise<void> {
  const text = MESSAGES[lang ?? chooseLanguage(process.env)];
  const first = createModel(text, await firstSession(file, deal));
  const last = await withScreen((screen) => interact(screen, first));
  if (last.game) print(ending(last)?.text ?? text.farewell(last.game.session.state.score));
}

async function interact(screen: Screen, model: Model): Promise<Model> {
  // The program blinks the cursor, because many terminals ignore the style for it.
  let blink = false;
  for (;;) {
    screen.draw(render(model, screen, blink));
    const input = await screen.next(model.layers.length === 0 ? BLINK_MILLISECONDS : undefined);
    blink = input.type === 'timeout' && !blink;
    if (input.type !== 'key') continue;

    const { model: next, effect } = update(model, input.key, screen);
    if (effect?.type === 'quit') return model;
    if (effect) screen.draw(render(next, screen));
    model = effect ? await perform(next, effect) : next;
  }
}

/** The game that the command line asks for, or none, which means the start screen. */
async function firstSession(
  file: string | undefined,
  deal: DealFlags,
): Promise<Session | undefined> {
  const [flag] = Object.keys(deal);
  if (file === undefined) return flag ? createSession(engine, dealOptions(deal)) : undefined;
  if (flag) throw usageError(`--${flag} deals a new board, so it cannot go with a file.`);
  return readInput(file, parseGame);
}

function dealOptions(flags: DealFlags): Options {
  const { rows, columns, difficulty = 'medium', seed = freshSeed(), ...rest } = flags;
  if (rows && columns) return { rows, columns, seed, ...rest };
  if (rows ?? columns) throw usageError('--rows and --columns go together.');
  return { difficulty, seed, ...rest };
}
