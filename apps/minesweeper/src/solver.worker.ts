import type { Replay } from '@recreo/core';
import { serveTasks } from '@recreo/elements/workers';
import type { View } from '@recreo/minesweeper';
import { hint, probabilities, safeCells } from '@recreo/minesweeper/solver';
import { figuresOf, parseVideo, review, type Video } from '@recreo/minesweeper/video';

function study(game: Replay | Video, report: (done: number) => void) {
  let reported = 0;
  const onProgress = (done: number) => {
    if (done - reported >= 0.01) report((reported = done));
  };
  return { figures: figuresOf(game), review: review(game, { onProgress }) };
}

const TASKS = {
  hint: (view: View) => hint(view),
  probabilities: (view: View) => probabilities(view),
  safeCells: (view: View) => safeCells(view),
  parseVideo: (bytes: Uint8Array) => parseVideo(bytes),
  study,
};

export type Tasks = typeof TASKS;

serveTasks(TASKS);
