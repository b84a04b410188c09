import { createSession, fromReplay, parseReplay, toReplay } from '@recreo/core';
import { engine, parseState } from '@recreo/samegame';
import { engine as tetris } from '@recreo/tetris';
import { expect, it } from 'vitest';
import { explain } from './errors';
import { useLanguage } from './language';

const deal = (options) => () => engine.initialize({ seed: 1, ...options });

it.each([
  [deal({ rows: 5, columns: 5, colors: 99 }), '«colors» debe ser un número entre 2 y 9.'],
  [
    deal({ difficulty: 'hrad' }),
    '«difficulty» debe tener uno de estos valores: "easy", "medium", "hard".',
  ],
  [
    () => tetris.initialize({ seed: 1, variant: { pieces: { X: ['.'] } } }),
    '«variant.pieces.X» tiene un valor que no sirve.',
  ],
  [deal({ difficulty: 'easy', variant: { bonsu: 1 } }), 'No existe la opción «bonsu».'],
  [
    () => fromReplay(engine, toReplay(createSession(tetris, { seed: 1 }))),
    'Es una repetición de otro juego: «tetris».',
  ],
  [() => parseState('AAB\nAB'), /^Línea 2: El contenido está dañado/],
  [() => parseReplay('{}'), /^No es una repetición/],
  [() => atob('?'), 'El navegador no ha podido con ello.'],
])('says why in Spanish and Catalan, and leaves the English as it is: %#', (fail, spanish) => {
  const [error] = (() => {
    try {
      return [fail()];
    } catch (thrown) {
      return [thrown];
    }
  })();
  const [en, es, ca] = ['en', 'es', 'ca'].map((code) => (useLanguage(code), explain(error)));
  expect(en).toBe(error.message);
  expect(es).toMatch(spanish);
  expect([en, es]).not.toContain(ca);
});
