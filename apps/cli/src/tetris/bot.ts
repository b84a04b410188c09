import { createInterface } from 'node:readline';
import { GameError } from '@recreo/core';
import { isRecord, parseJson } from '@recreo/core/authoring';
import { endsRun } from '@recreo/simulate/internal';
import { createTbpBot, type TbpBot } from '@recreo/simulate/tbp';
import { engine } from '@recreo/tetris';
import { createPlayer, type PlayerOptions } from '@recreo/tetris/solver';
import { oneLine } from '../common/errors';
import { note, printJson } from '../common/output';

/** `recreo tetris bot`. */
export async function bot(flags: PlayerOptions): Promise<void> {
  const player = createPlayer(flags);
  // A trial move, so that a bot that cannot run here ends before a frontend counts on it.
  const start = engine.initialize({ seed: 0, rules: 'guideline' });
  player({ seed: 0 })(engine.view(start), engine.actions(start));

  const speaker = createTbpBot({ player });
  printJson(speaker.info);
  try {
    for await (const line of createInterface({ input: process.stdin })) {
      if (!answer(speaker, line)) break;
    }
  } finally {
    process.stdin.destroy();
  }
}

/** Answers a line, and gives whether to go on. */
function answer(speaker: TbpBot, line: string): boolean {
  try {
    const message = line.trim() && parseJson(line);
    if (isRecord(message) && message.type === 'quit') return false;
    const reply = speaker.receive(message);
    if (reply) printJson(reply);
  } catch (error) {
    if (!(error instanceof GameError) || endsRun(error)) throw error;
    // The protocol has no way to refuse a message, and the next `start` may be sound.
    note(`recreo: ${oneLine(error.message)}`);
  }
  return true;
}
