// One board a day for everybody, in the look of a newspaper. A reload is no second attempt.
import { fromReplay, toReplay } from '@recreo/core';
import '@recreo/elements/minesweeper';
import { engine } from '@recreo/minesweeper';

const today = new Date();
const day = today.toISOString().slice(0, 10);
const game = document.querySelector('recreo-minesweeper');
const { controller } = game;

document.querySelector('time').textContent = today.toLocaleDateString('en', {
  dateStyle: 'full',
  timeZone: 'UTC',
});

// With a start cell, a seed is one board whatever is pressed first.
game.options = {
  rows: 9,
  columns: 9,
  mines: 14,
  seed: day,
  noGuess: true,
  start: { row: 4, column: 4 },
};
game.labels = { won: 'Solved.', lost: 'Struck a mine.', hint: 'A clue' };
game.drawTile = drawInInk;

function resume() {
  const stored = JSON.parse(localStorage.getItem('daily-mine'));
  if (stored?.options.seed === day) game.session = fromReplay(engine, stored);
}

controller.subscribe(({ cause }) => {
  if (cause !== 'start') localStorage.setItem('daily-mine', JSON.stringify(toReplay(game.session)));
  const help = controller.assisted ? 'You asked for a clue. ' : '';
  document.querySelector('#outcome').textContent =
    controller.phase === 'over' ? `${help}Come back tomorrow.` : '';
});
// A second tab is no second attempt either.
addEventListener('storage', resume);
resume();

/** A cell as in a crossword: hatched while it is hidden, and lettered once it is known. */
function drawInInk({ context, name, x, y, width: side, lit }) {
  const marks = { F: '†', wrongFlag: '‡', safe: '☞', provenMine: '✱', '*': '✱', X: '✱', 0: '' };
  const isHidden = name === '#';
  context.translate(x, y);
  context.fillStyle = { F: '#111', X: '#b3120b' }[name] ?? (lit ? '#f3d9a4' : '#fbf8f0');
  context.fillRect(0, 0, side, side);
  context.strokeStyle = '#111';
  context.strokeRect(0, 0, side, side);

  context.lineWidth = 0.6;
  context.beginPath();
  for (let step = 0; isHidden && step < side; step += side / 8) {
    context.moveTo(step, 0);
    context.lineTo(0, step);
    context.moveTo(step, side);
    context.lineTo(side, step);
  }
  context.stroke();

  context.fillStyle = name === 'F' || name === 'X' ? '#fbf8f0' : '#111';
  context.font = `${side * 0.6}px 'Times New Roman', serif`;
  context.textAlign = 'center';
  if (!isHidden) context.fillText(marks[name] ?? name, side / 2, side * 0.7);
}
