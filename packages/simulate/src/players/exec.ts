import type { Bot } from './bot';
import { Program } from './program';

/** A program in any language. It hears of `start`, `turn` and `end`, and answers each `turn`. */
export function execBot(command: string, game: string): Bot {
  let running: Program | undefined;
  let closed: Promise<unknown> = Promise.resolve();
  const close = () => {
    closed = Promise.all([closed, running?.close()]).then(() => undefined);
    running = undefined;
  };
  return {
    start(seed) {
      const program = (running ??= new Program(command));
      program.send({ type: 'start', game, seed });
      return (view, actions) => {
        program.send({ type: 'turn', view, actions });
        return program.receive();
      };
    },
    end(ending, failed) {
      running?.send({ type: 'end', ...ending });
      // It may have written more than one line, which the next game would take for its answers.
      if (failed) close();
      return undefined;
    },
    async close() {
      close();
      await closed;
    },
  };
}
