// A React component. `step` is already a reducer, and a state is already immutable.
import type { Seed } from '@recreo/core';
import { initialize, status, step } from '@recreo/samegame';
import { useReducer } from 'react';

export function SameGame({ seed }: { readonly seed: Seed }) {
  const [state, dispatch] = useReducer(step, { difficulty: 'easy', seed } as const, initialize);
  return (
    <section>
      <p role="status">
        {status(state)}: {state.score}
      </p>
      {state.board.map((tiles, row) => (
        <div key={row}>
          {Array.from(tiles, (tile, column) => (
            <button
              key={column}
              disabled={tile === '.'}
              onClick={() => dispatch({ type: 'remove', row, column })}
            >
              {tile}
            </button>
          ))}
        </div>
      ))}
    </section>
  );
}
