// @vitest-environment happy-dom
import { actions, initialize, step } from '@recreo/samegame';
import { act, StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { expect, it } from 'vitest';
import { SameGame } from './same-game';

globalThis.IS_REACT_ACT_ENVIRONMENT = true;

it('plays a whole game by clicks, as the engine does', () => {
  const page = document.createElement('div');
  act(() =>
    createRoot(page).render(
      <StrictMode>
        <SameGame seed={42} />
      </StrictMode>,
    ),
  );

  let state = initialize({ difficulty: 'easy', seed: 42 });
  while (!state.finished) {
    const [action] = actions(state);
    act(() => page.querySelectorAll('button')[action.row * 6 + action.column].click());
    state = step(state, action);
    expect([...page.querySelectorAll('section > div')].map((row) => row.textContent)).toEqual(
      state.board,
    );
  }
  expect(page.querySelector('p').textContent).toMatch(new RegExp(`^(won|lost): ${state.score}$`));
});
