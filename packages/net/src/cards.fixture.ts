// A stranger's game with secrets: each of two players holds three cards, and plays one in turn.
import { createRandom, GameError } from '@recreo/core';

const DECK = ['ace', 'king', 'queen', 'jack', 'ten', 'nine'];

function transition(state, action) {
  if (action.type === 'crash') throw new TypeError('The table has tipped over.');
  if (action.type !== 'play') throw new GameError('invalid-action', 'Play a card.');
  const turn = state.table.length % 2;
  const card = state.hands[turn][action.index];
  if (!card) return { state, events: [] };
  const hands = state.hands.with(turn, state.hands[turn].toSpliced(action.index, 1));
  return { state: { hands, table: [...state.table, card] }, events: [{ type: 'played', hands }] };
}

export const cards = {
  id: 'cards',
  rulesVersion: 1,
  initialize({ seed }) {
    const deck = createRandom(seed).shuffle([...DECK]);
    return { hands: [deck.slice(0, 3), deck.slice(3)], table: [] };
  },
  transition,
  step: (state, action) => transition(state, action).state,
  status: ({ table }) => (table.length < DECK.length ? 'playing' : 'ended'),
  result: ({ table }) => ({ score: table.length }),
  view: ({ table }) => ({ table }),
  seatCount: () => 2,
  seatOf: ({ table }) => table.length % 2,
  viewFor: ({ hands, table }, seat) => ({ table, hand: hands[seat] ?? [] }),
};

export const PLAY = { type: 'play', index: 0 };
