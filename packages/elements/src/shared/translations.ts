import type { CommonLabels } from '../authoring';

/** A game's text in each language that the elements have besides English. */
export type Translations<Labels> = Readonly<Record<'es' | 'ca', Labels & CommonLabels>>;

/** The text that all games share. */
export const common: Translations<CommonLabels> = {
  es: {
    play: 'Jugar',
    pause: 'Pausa',
    resume: 'Continuar',
    playAgain: 'Jugar otra vez',
    score: 'Puntos',
    level: 'Nivel',
    time: 'Tiempo',
    cell: (row, column) => `Fila ${row + 1}, columna ${column + 1}`,
  },
  ca: {
    play: 'Juga',
    pause: 'Pausa',
    resume: 'Continua',
    playAgain: 'Torna a jugar',
    score: 'Punts',
    level: 'Nivell',
    time: 'Temps',
    cell: (row, column) => `Fila ${row + 1}, columna ${column + 1}`,
  },
};
