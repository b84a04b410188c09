import { createRandom, type Player, type Tagged } from '@recreo/core';
import { builtInGame, programOf, type Settings, type Source } from '../settings';
import { importPlayer } from '../worker/user-modules';
import type { Bot } from './bot';
import { moduleBot } from './module';
import { connectExec, programBot } from './program';

type AnyPlayer = Player<unknown, Tagged>;

const randomPlayer: AnyPlayer = ({ seed }) => {
  const random = createRandom(seed);
  return (_view, actions) => random.pick(actions);
};

/** The bot that `source` names. `enginePlayer` is the `solver` of a user's engine. */
export async function loadBot(
  { name, sha256 }: Source,
  settings: Settings,
  enginePlayer: unknown,
  start: unknown,
): Promise<Bot> {
  if (sha256) return moduleBot(await importPlayer(name));
  const program = programOf(name);
  if (program?.protocol === 'exec')
    return programBot(() => connectExec(program.command, settings.game));
  if (program) return (await import('./tbp')).tbpBot(program.command, settings, start);
  if (name === 'random') return builtInBot(randomPlayer);
  const game = builtInGame(settings);
  return game ? builtInBot((await game.players[name]!()) as AnyPlayer) : moduleBot(enginePlayer);
}

const builtInBot = (player: AnyPlayer): Bot => ({
  builtIn: true,
  start: (seed) => player({ seed }),
});
