import { formatNumber, translate } from '@recreo/ui';

export const t = translate({
  en: {
    title: 'SameGame',
    customGame: 'A custom game',
    colors: 'Colours',
    clearable: 'Deal a board that can be cleared',
    scoring: 'Scoring',
    scorings: {
      classic: 'Classic: (n − 2)²',
      papers: 'Classic, with a deduction',
      tatham1: 'Tatham 1: (n − 1)²',
      tatham2: 'Tatham 2: (n − 2)²',
      jawbreaker: 'Jawbreaker: n(n − 1)',
    },
    saveState: 'Save state',
    saveHistory: 'Save history',
    solver: 'Solver',
    showBest: 'Show me the best you can find',
    searching: (score: number) => `Best so far: ${formatNumber(score)}`,
    showNow: 'Show it now',
    found: (score: number) => `The best that it found ends on ${formatNumber(score)} points.`,
    proved: (score: number) => `No game from here ends on more than ${formatNumber(score)} points.`,
    help: {
      blocks:
        'A block is two or more tiles of one colour that touch by their sides. Remove one, and the tiles above fall; a column left empty closes to the left.',
      points: (formula: string) =>
        `A block of n tiles scores ${formula}, so one large block is worth far more than several small ones.`,
      bonus: (bonus: number) => `Clearing the board adds ${formatNumber(bonus)}.`,
      deduction: 'At the end, each colour with k > 2 tiles left takes away (k − 2)².',
      controls:
        'Click a block to remove it. On a touch screen, tap once to see its worth and again to remove it.',
    },
    removeBlock: 'Remove the block',
    removeLargest: 'Remove largest',
  },
  es: {
    title: 'Iguales',
    customGame: 'Una partida a medida',
    colors: 'Colores',
    clearable: 'Repartir un tablero que se pueda vaciar',
    scoring: 'Forma de puntuar',
    scorings: {
      classic: 'Clásica: (n − 2)²',
      papers: 'Clásica, con penalización',
      tatham1: 'Tatham 1: (n − 1)²',
      tatham2: 'Tatham 2: (n − 2)²',
      jawbreaker: 'Jawbreaker: n(n − 1)',
    },
    saveState: 'Guardar estado',
    saveHistory: 'Guardar historial',
    solver: 'Resolutor',
    showBest: 'Enséñame lo mejor que encuentres',
    searching: (score) => `Lo mejor por ahora: ${formatNumber(score)}`,
    showNow: 'Verlo ya',
    found: (score) => `La mejor partida que ha encontrado acaba con ${formatNumber(score)} puntos.`,
    proved: (score) => `Desde aquí ninguna partida supera los ${formatNumber(score)} puntos.`,
    help: {
      blocks:
        'Un bloque son dos o más fichas del mismo color que se tocan por los lados. Al eliminarlo caen las fichas de encima, y una columna vacía se cierra hacia la izquierda.',
      points: (formula) =>
        `Un bloque de n fichas da ${formula} puntos, así que uno grande vale mucho más que varios pequeños.`,
      bonus: (bonus) => `Vaciar el tablero suma ${formatNumber(bonus)}.`,
      deduction: 'Al final, cada color del que queden k > 2 fichas resta (k − 2)².',
      controls:
        'Haz clic en un bloque para eliminarlo. En una pantalla táctil, toca una vez para ver su valor y otra para eliminarlo.',
    },
    removeBlock: 'Eliminar el bloque',
    removeLargest: 'Eliminar el mayor',
  },
  ca: {
    title: 'Iguals',
    customGame: 'Una partida a mida',
    colors: 'Colors',
    clearable: 'Reparteix un tauler que es pugui buidar',
    scoring: 'Manera de puntuar',
    scorings: {
      classic: 'Clàssica: (n − 2)²',
      papers: 'Clàssica, amb penalització',
      tatham1: 'Tatham 1: (n − 1)²',
      tatham2: 'Tatham 2: (n − 2)²',
      jawbreaker: 'Jawbreaker: n(n − 1)',
    },
    saveState: 'Desa l’estat',
    saveHistory: 'Desa l’historial',
    solver: 'Resolutor',
    showBest: 'Ensenya’m el millor que trobis',
    searching: (score) => `El millor per ara: ${formatNumber(score)}`,
    showNow: 'Mostra’l ja',
    found: (score) => `La millor partida que ha trobat acaba amb ${formatNumber(score)} punts.`,
    proved: (score) => `Des d’aquí cap partida no supera els ${formatNumber(score)} punts.`,
    help: {
      blocks:
        'Un bloc són dues o més fitxes del mateix color que es toquen pels costats. Quan l’elimines cauen les fitxes de sobre, i una columna buida es tanca cap a l’esquerra.',
      points: (formula) =>
        `Un bloc de n fitxes dona ${formula} punts, així que un de gran val molt més que uns quants de petits.`,
      bonus: (bonus) => `Buidar el tauler en suma ${formatNumber(bonus)}.`,
      deduction: 'Al final, cada color del qual quedin k > 2 fitxes resta (k − 2)².',
      controls:
        'Fes clic en un bloc per eliminar-lo. En una pantalla tàctil, toca’l un cop per veure què val i un altre per eliminar-lo.',
    },
    removeBlock: 'Elimina el bloc',
    removeLargest: 'Elimina el més gran',
  },
});
