// What the page opens: recordings and replays to watch, and boards to play.
import { parseMbf } from '@recreo/minesweeper';
import { isGameId, isVideo, parseGameId } from '@recreo/minesweeper/video';
import { field, h, isReplayFile, openDialog, startGame, watchReplayFile } from '@recreo/ui';
import { game } from './game';
import { onBoard } from './setup';
import { watchVideo } from './study';
import { t } from './words';

export function openFile(bytes: Uint8Array, name: string): void {
  if (isVideo(bytes)) {
    watchVideo(bytes, name);
  } else if (isReplayFile(bytes)) {
    watchReplayFile(game, bytes);
  } else {
    const session = onBoard(isGameId(bytes) ? parseGameId(bytes) : { layout: parseMbf(bytes) });
    void startGame(game, () => session);
  }
}

export async function askForGameId(): Promise<void> {
  const input = h('input', {
    required: true,
    placeholder: '9x9:4,4,m…',
    autocapitalize: 'off',
    autocomplete: 'off',
    spellcheck: 'false',
  });
  const accepted = await openDialog({
    title: () => t().openGameId,
    body: () => [field(() => t().gameId, input), h('p', { class: 'note' }, () => t().gameIdNote)],
    accept: () => t().open,
  });
  if (accepted) await startGame(game, () => onBoard(parseGameId(input.value)));
}
