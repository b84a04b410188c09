// Both ways to put a game in React: a ready-made element, and a hook under a board of your own.
import '@recreo/elements/minesweeper';
import { useGame } from '@recreo/elements/react';
import { engine } from '@recreo/tetris';
import { StrictMode, useState } from 'react';
import { createRoot } from 'react-dom/client';

function Minesweeper() {
  const [outcome, setOutcome] = useState('playing');
  return (
    <section style={{ maxWidth: '24rem' }}>
      <h2>Minesweeper: {outcome}</h2>
      <recreo-minesweeper
        options={{ difficulty: 'easy', seed: 7 }}
        hints={false}
        onrecreo-end={({ detail }) => setOutcome(detail.status)}
      />
    </section>
  );
}

function TextTetris() {
  const { session, view, phase, play, pause, dispatch } = useGame(engine, { seed: 7 });
  const playing = phase === 'playing';
  return (
    <section>
      <h2>Tetris: {view.ticks} ticks</h2>
      <pre>{engine.toText(session.state)}</pre>
      <button onClick={playing ? pause : play}>{playing ? 'Pause' : 'Play'}</button>
      {(['left', 'rotateCw', 'right', 'hardDrop'] as const).map((type) => (
        <button key={type} disabled={!playing} onClick={() => dispatch({ type })}>
          {type}
        </button>
      ))}
    </section>
  );
}

createRoot(document.getElementById('root')!).render(
  <StrictMode>
    <Minesweeper />
    <TextTetris />
  </StrictMode>,
);
