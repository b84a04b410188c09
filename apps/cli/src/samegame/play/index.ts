import { createSession } from '@recreo/core';
import { engine, initialize, type Difficulty, type Options, type Variant } from '@recreo/samegame';
import { usageError } from '../../common/errors';
import { readInput } from '../../common/files';
import { note, print } from '../../common/output';
import { withScreen, type Screen } from '../../common/screen';
import { parseGame, type Session } from '../game-file';
import { freshSeed, perform } from './effects';
import { chooseLanguage, MESSAGES, type Language } from './messages';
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
  readonly variant?: Variant;
  readonly lang?: Language;
}

const BLINK_MILLISECONDS = 500;

/** `recreo samegame play`. */
export async function play(file: string | undefined, flags: PlayFlags): Promise<void> {
  const { lang, variant, ...deal } = flags;
  const text = MESSAGES[lang ?? chooseLanguage(process.env)];
  const session = await firstSession(file, deal, variant);
  // The start screen deals later, and a wrong variant must not wait until then.
  const { variant: checked } = initialize({ board: ['A'], variant });
  const first = session ? createModel(text, session) : { ...createModel(text), variant: checked };
  const last = await withScreen((screen) => interact(screen, first));
  if (last.game) print(ending(last)?.text ?? text.farewell(last.game.session.state.score));
  if (last.keptAt) note(text.kept);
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
  variant: Variant | undefined,
): Promise<Session | undefined> {
  const [flag] = Object.keys(deal);
  if (file === undefined)
    return flag ? createSession(engine, { ...dealOptions(deal), variant }) : undefined;
  if (flag) throw usageError(`--${flag} deals a new board, so it cannot go with a file.`);
  return readInput(file, (bytes) => parseGame(bytes, variant));
}

function dealOptions(flags: DealFlags): Options {
  const { rows, columns, difficulty = 'medium', seed = freshSeed(), ...rest } = flags;
  if (rows && columns) return { rows, columns, seed, ...rest };
  if (rows ?? columns) throw usageError('--rows and --columns go together.');
  return { difficulty, seed, ...rest };
}
