import { createInterface } from 'node:readline';
import { GameError } from '@recreo/core';
import { isRecord, parseJson } from '@recreo/core/authoring';
import { createTbpBot } from '@recreo/simulate/tbp';
import { createPlayer, type PlayerOptions } from '@recreo/tetris/solver';
import { oneLine } from '../common/errors';
import { note, printJson } from '../common/output';

/** `recreo tetris bot`. */
export async function bot(flags: PlayerOptions): Promise<void> {
  const speaker = createTbpBot({ player: createPlayer(flags) });
  printJson(speaker.info);
  for await (const line of createInterface({ input: process.stdin })) {
    try {
      const message = line.trim() && parseJson(line);
      if (isRecord(message) && message.type === 'quit') break;
      const answer = speaker.receive(message);
      if (answer) printJson(answer);
    } catch (error) {
      if (!(error instanceof GameError && error.code.startsWith('invalid'))) throw error;
      // The protocol has no way to refuse a message, and the next `start` may be sound.
      note(`recreo: ${oneLine(error.message)}`);
    }
  }
  process.stdin.destroy();
}
